#include "client/core/views/table_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "client/core/views/game_captions.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/game/story.h"
#include "engine/rules/names.h"
#include "proto/settings/dispute_rules.h"

namespace sakkok::client {
namespace {

using api::TableAction;

template <typename Predicate>
std::string armies_where(Predicate is_chosen) {
  std::vector<std::string> names;
  for (const Army army : kArmies) {
    if (is_chosen(army)) names.push_back(army_name(army));
  }
  return fmt::to_string(fmt::join(names, ", "));
}

void add_draw_choices(const Game& game, Army me, TableOffer& offer) {
  if (!game.has_a_say(me)) return;
  const std::string offering = armies_where([&](Army army) { return game.offers_draw(army); });
  if (game.offers_draw(me)) {
    offer.prompt = tr("You have offered a draw.");
    offer.choices.push_back({TableAction::DeclineDraw, "decline", tr("Withdraw the offer")});
  } else if (!offering.empty()) {
    offer.prompt = tr("A draw is offered by: {}.", offering);
    offer.choices.push_back({TableAction::OfferDraw, "draw", tr("Accept the draw")});
    offer.choices.push_back({TableAction::DeclineDraw, "decline", tr("Decline")});
  } else {
    offer.choices.push_back({TableAction::OfferDraw, "draw", tr("Offer a draw")});
  }
}

void add_resigning_choices(const Game& game, Army me, TableOffer& offer) {
  const Army partner = partner_of(me);
  const bool has_partner = has_partners(game.variant()) && game.is_playing(partner);
  if (game.wants_to_resign(me)) {
    offer.prompt = tr("You want to resign. Your partner has yet to agree.");
  } else {
    const bool asks_partner =
        has_partner && game.has_a_say(partner) && !game.wants_to_resign(partner);
    offer.choices.push_back({TableAction::Resign, "resign", tr("Resign"),
                             asks_partner ? tr("Your pair resigns if your partner agrees. Ask him?")
                                          : tr("Do you really want to resign this game?")});
  }
  if (!has_partner) return;
  if (game.wants_to_resign(partner)) offer.prompt = tr("Your partner wants to resign.");
  if (game.wants_to_resign(me) || game.wants_to_resign(partner)) {
    offer.choices.push_back({TableAction::PlayOn, "play-on", tr("Play on")});
  }
  offer.choices.push_back(
      {TableAction::HandOver, "hand-over", tr("Hand over"),
       tr("Your partner will move your army too, and gets the time that you have left. You cannot "
          "take it back. Hand it over?")});
}

std::string leave_remark(const Game& game, Instant now) {
  std::vector<std::string> absences;
  for (const Army army : kArmies) {
    if (const auto end = game.clocks().leave_ends(army, now)) {
      absences.push_back(
          tr("{0} is on leave for {1}.", army_name(army), time_to_go_caption(*end - now)));
    }
  }
  return fmt::to_string(fmt::join(absences, " "));
}

LogLine chat_log_line(const api::ChatLine& line) {
  std::string author = person_caption(line.author);
  if (line.channel != api::ChatChannel::Table) author += " (" + channel_caption(line.channel) + ")";
  return {LogLine::Kind::Chat, author, line.text};
}

// The server gives time back by two events. The second says so, if a player could have noticed.
bool is_quiet_part_of_refund(const Game& game, const Event& event) {
  const auto is_refund = [](const Event& one) {
    return one.kind == EventKind::CountDown && one.duration == Millis{};
  };
  if (event.kind == EventKind::AwaitPlayers)
    return event.number < game.last_event() && is_refund(game.events()[event.number]);
  return is_refund(event) &&
         event.at - game.events()[event.number - 2].at < std::chrono::seconds(1);
}

std::vector<LogLine> lines_of_event(const Game& game, const Event& event,
                                    const std::vector<TakenKing>& kings, const SeatNames& names) {
  using Kind = LogLine::Kind;
  const bool is_last = event.number == game.last_event();
  if (const auto player = is_last ? who_called_off(game) : std::nullopt)
    return {{Kind::Turning, "", tr("{} has called the game off.", names[*player])}};
  if (event.ruling) {
    return {{Kind::Ruling, event.ruling->arbiter != AccountId{} ? tr("Arbiter") : "",
             describe_event(game.variant(), event)}};
  }
  std::vector<LogLine> lines;
  if (event.kind != EventKind::Move && !is_quiet_part_of_refund(game, event))
    lines.push_back({Kind::Event, "", describe_event(game.variant(), event)});
  for (const TakenKing& taken : kings) {
    if (game.moves()[taken.move_index].event == event.number)
      lines.push_back({Kind::Turning, "", describe_taken_king(taken, names)});
  }
  if (is_last && game.result())
    lines.push_back({Kind::Turning, "", tr("The game is over. Everyone can talk again.")});
  return lines;
}

}  // namespace

std::optional<Army> my_seat(const TableState& table) {
  const std::vector<Army>& armies = table.rights().armies;
  if (armies.empty()) return std::nullopt;
  return table.game().seat_of(table.game().occupant(armies.front()).account);
}

bool still_plays(const TableState& table) {
  const std::optional<Army> me = my_seat(table);
  return me && !table.game().is_over() && table.game().is_playing(*me);
}

TableOffer table_offer(const TableState& table) {
  const Game& game = table.game();
  const std::optional<Army> seat = my_seat(table);
  TableOffer offer;
  if (!seat || !still_plays(table)) return offer;
  const Army me = *seat;
  if (game.has_started()) {
    add_draw_choices(game, me, offer);
    add_resigning_choices(game, me, offer);
    if (game.clocks().leave_ends(me, table.now())) {
      offer.choices.push_back({TableAction::EndLeave, "end-leave", tr("End my leave")});
    } else if (game.clocks().leave_left(me) >= std::chrono::days(1)) {
      offer.choices.push_back({TableAction::TakeLeave, "leave", tr("Take leave")});
    }
  }
  const bool has_moved = std::ranges::any_of(
      game.moves(), [me](const PlayedMove& move) { return move.player == me && !move.forced; });
  if (table.summary().championship_id == ChampionshipId{} && !has_moved) {
    offer.choices.push_back({TableAction::CallOff, "call-off", tr("Call off"),
                             tr("The game ends for everyone, without a result. Call it off?")});
  }
  return offer;
}

std::optional<Claim> possible_claim(const TableState& table, Instant now) {
  const Game& game = table.game();
  const DisputeRules rules = DisputeRules::of(table.summary().settings);
  if (!my_seat(table) || game.phase() == Phase::Annulled) return std::nullopt;
  if (game.is_over()) {
    if (now > game.events().back().at + rules.protest_window) return std::nullopt;
    return Claim{"protest", tr("Protest"),
                 tr("The other players of the game see your protest, and may answer it.")};
  }
  if (rules.calls == 0 || game.is_arbiter_called()) return std::nullopt;
  const bool stops_play =
      game.has_started() && still_plays(table) && !is_correspondence(table.summary());
  const std::string effect =
      stops_play ? tr("The clocks stop when you send the call. Play goes on if no arbiter answers "
                      "within {}.",
                      clock_caption(rules.call_timeout))
                 : tr("The game goes on while the arbiter looks into it.");
  return Claim{"call", tr("Call the arbiter"),
               effect + " " +
                   tr_count("You may make {} call in a game.", "You may make {} calls in a game.",
                            rules.calls)};
}

std::string table_remark(const TableState& table, Instant now, std::string_view time_zone) {
  const Game& game = table.game();
  if (table.summary().corrected_by_player)
    return tr("This result was corrected by an arbiter who played in the game.");
  if (game.is_over()) return {};
  if (table.summary().over_the_board)
    return tr("This table plays on a wooden board. The arbiter types its result in.");
  if (!game.has_started() || game.is_awaiting_players()) {
    const std::string awaited = armies_where([&](Army army) {
      return game.is_playing(army) && !game.occupant(army).is_computer() && !table.is_present(army);
    });
    const std::optional<Instant> end = table.waiting_ends();
    if (!awaited.empty() && end) {
      return tr("Waiting for: {0}. At most {1} more.", awaited,
                clock_caption(std::chrono::ceil<std::chrono::seconds>(*end - now)));
    }
  }
  if (table.rights().delay_ms > Millis{}) {
    return tr("Spectators see this game {} late.", clock_caption(table.rights().delay_ms));
  }
  if (std::string leave = leave_remark(game, now); !leave.empty()) return leave;
  if (const auto cut_off = table.cut_off_time()) {
    return tr("The round ends at {}.", format_local_time(*cut_off, time_zone));
  }
  return {};
}

std::string channel_caption(api::ChatChannel channel) {
  switch (channel) {
    case api::ChatChannel::Partners: return tr("Partners");
    case api::ChatChannel::Spectators: return tr("Spectators");
    default: return tr("Table");
  }
}

SeatNames seat_names_of(const api::GameSummary& game) {
  SeatNames names;
  for (const api::Seat& seat : game.seats) names[seat.army] = person_caption(seat.person);
  return names_with_colours(names);
}

std::vector<LogLine> table_log(const Game& game, const std::vector<api::ChatLine>& chat,
                               WallTime zero_time, int after_event, int after_chat,
                               const SeatNames& names) {
  const bool has_all_kings = std::ranges::all_of(
      kArmies, [&](Army army) { return game.position().king_of(army).has_value(); });
  const std::vector<TakenKing> kings =
      has_all_kings ? std::vector<TakenKing>() : taken_kings(game, game.positions());
  std::vector<LogLine> log;
  auto line = std::ranges::upper_bound(chat, after_chat, {}, &api::ChatLine::number);
  for (const Event& event : game.events().subspan(after_event)) {
    const std::vector<LogLine> told = lines_of_event(game, event, kings, names);
    if (told.empty()) continue;
    const auto moves_before =
        std::ranges::lower_bound(game.moves(), event.number, {}, &PlayedMove::event) -
        game.moves().begin();
    const auto comes_first = [&](const api::ChatLine& said) {
      if (said.move_count != moves_before) return said.move_count < moves_before;
      if (event.kind == EventKind::Move) return true;
      return said.sent_time < zero_time + event.at.time_since_epoch();
    };
    for (; line != chat.end() && comes_first(*line); ++line) {
      log.push_back(chat_log_line(*line));
    }
    log.insert(log.end(), told.begin(), told.end());
  }
  for (; line != chat.end(); ++line) log.push_back(chat_log_line(*line));
  return log;
}

}  // namespace sakkok::client
