#include "client/cli/shown_rounds.h"

#include "documents/captions.h"

namespace sakkok::cli {

int after_round(Context& context, ChampionshipId id) {
  const std::optional<int> shown = context.find<int>("--after");
  if (!shown) return 0;
  for (const api::Round& round : context.call<rpc::GetChampionship>({id}).rounds) {
    const bool counts =
        round.state == api::RoundState::Running || round.state == api::RoundState::Finished;
    if (counts && shown_number(round) == *shown) return round.number;
  }
  throw Error(Cause::WrongState, tr("Round {} has not started, or is annulled.", *shown));
}

int drawn_round(const Context& context, const api::Championship& championship) {
  const int shown = context.find<int>("ROUND").value_or(0);
  int serial = 0;
  for (const api::Round& round : championship.rounds) {
    if (shown_number(round) == shown) serial = round.number;
  }
  if (shown != 0 && serial == 0)
    throw Error(Cause::NotFound, tr("Round {} is not drawn yet.", shown));
  return serial;
}

}  // namespace sakkok::cli
