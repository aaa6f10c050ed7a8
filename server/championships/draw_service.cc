// The calls that make or change the next round's seating. Each works it out on a snapshot, and the
// writer stores it if the championship is still as it was.
#include "api/rounds.h"
#include "server/championships/prepared_round.h"
#include "server/championships/rights.h"
#include "server/championships/seating.h"
#include "server/championships/services.h"

namespace sakkok::server {
namespace {

using SeatingStep = std::function<api::Round(Transaction&)>;

ChampionshipRecord read_for_next_round(const Championships& championships, const Caller& caller,
                                       const auto& request) {
  ChampionshipRecord record = championships.context.read([&](Snapshot& snapshot) {
    require_director(snapshot.db, caller, request.championship_id);
    require_not_removed(snapshot.db, request.championship_id);
    return ChampionshipRecord::load(snapshot.db, request.championship_id);
  });
  record.require_next(request.round);
  return record;
}

template <typename Act>
SeatingStep keep_seating(Championships& championships, const Caller& caller,
                         const ChampionshipRecord& record, const db::StoredRound& round) {
  return [&championships, caller, prepared = PreparedRound::of(record, round),
          answer = draft_view(record, round)](Transaction& tx) {
    prepared.store(tx);
    championships.conclude(
        tx, caller,
        {.what = Act{seating_act(prepared.round)}, .championship = prepared.championship});
    return answer;
  };
}

SeatingStep draw_round(Championships& championships, const Caller& caller,
                       const api::DrawRoundRequest& request) {
  const ChampionshipRecord record = read_for_next_round(championships, caller, request);
  return keep_seating<act::RoundDrawn>(championships, caller, record, draw_next_round(record));
}

SeatingStep publish_round(Championships& championships, const Caller& caller,
                          const api::PublishRoundRequest& request) {
  const ChampionshipRecord record = read_for_next_round(championships, caller, request);
  db::StoredRound round = ready_next_round(record);
  round.state = api::RoundState::Published;
  return keep_seating<act::RoundPublished>(championships, caller, record, round);
}

SeatingStep swap_seats(Championships& championships, const Caller& caller,
                       const api::SwapSeatsRequest& request) {
  const ChampionshipRecord record = read_for_next_round(championships, caller, request);
  const db::StoredRound* round = record.find_round(request.round);
  if (round == nullptr) throw not_drawn(request.round);
  if (request.revision && *request.revision != round->revision) {
    throw Error(Cause::Stale, tr("The seating has changed since you looked. Look again."));
  }
  return keep_seating<act::SeatsSwapped>(
      championships, caller, record,
      with_spots_swapped(record, *round, request.first, request.second));
}

Job start_round(Championships& championships, const Caller& caller,
                const api::StartRoundRequest& request) {
  const ChampionshipRecord record = read_for_next_round(championships, caller, request);
  PreparedRound prepared = championships.rounds.prepare(
      record, request.although_outdated ? Outdated::All : Outdated::AllButFinals);
  if (request.over_the_board && request.online)
    throw Error(Cause::BadInput, tr("A round starts either online or on wooden boards."));
  if (request.over_the_board || request.online)
    prepared.round.over_the_board = request.over_the_board;
  return [&championships, prepared, actor = caller.id](Transaction& tx) {
    championships.rounds.start(tx, prepared, actor);
  };
}

}  // namespace

void serve_draws(Championships& championships) {
  namespace rpc = api::rpc;
  Router& router = championships.context.router;
  const auto bound = [&](auto handler) {
    return std::bind_front(handler, std::ref(championships));
  };
  router.prepare_and_write<rpc::DrawRound>(Access::Arbiter, bound(draw_round));
  router.prepare_and_write<rpc::PublishRound>(Access::Arbiter, bound(publish_round));
  router.prepare_and_write<rpc::SwapSeats>(Access::Arbiter, bound(swap_seats));
  router.prepare_write_then_read<rpc::StartRound>(
      Access::Arbiter, bound(start_round),
      [](const Caller&, Snapshot& snapshot, const api::StartRoundRequest& request) {
        return round_view(snapshot.db, request.championship_id, request.round);
      });
}

}  // namespace sakkok::server
