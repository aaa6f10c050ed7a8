#include "server/web/personal_page.h"

#include <algorithm>

#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "documents/html_table.h"
#include "documents/readable_tables.h"
#include "documents/states.h"
#include "documents/web_address.h"
#include "engine/rules/names.h"
#include "proto/settings/round_numbers.h"
#include "server/disputes/claims.h"
#include "server/site/frame.h"
#include "server/site/page_address.h"
#include "server/web/personal_acts.h"

namespace sakkok::server {
namespace {

Html hidden_field(std::string_view name, const auto& value) {
  return html(R"(<input type="hidden" name="{}" value="{}">)", name, value);
}

enum class Weight { Main, Minor };

Html form_for(PersonalAct act, const Html& fields, const std::string& button, Weight weight) {
  return html(R"(<form method="post" data-act="{0}">{1}{2}<button class="{3}">{4}</button></form>)",
              personal_act_word(act).value(), hidden_field("do", personal_act_word(act).value()),
              fields, weight == Weight::Main ? "main" : "", button);
}

Html folded(const std::string& summary, const Html& content) {
  return html("<details><summary>{}</summary>{}</details>", summary, content);
}

Html reason_box(const std::string& label) {
  return html(R"(<label>{}<textarea name="reason" maxlength="{}" rows="2"></textarea></label>)",
              label, kLongestReasonFromAPhone);
}

// One player's view of his table in one round.
class TableCard {
 public:
  TableCard(const api::ChampionshipSettings& settings, const api::Round& round,
            const api::Table& table, const api::Seat& seat)
      : settings_(settings), round_(round), table_(table), seat_(seat) {}

  Html seats() const {
    std::vector<api::SeatResult> results;
    for (const api::Seat& seat : table_.seats)
      results.push_back(seat.result.value_or(api::SeatResult()));
    Html card = html(R"(<p class="seat">{} · {}{}</p>)", tr("Table {}", table_.number),
                     html_mark(seat_.army), army_name(seat_.army)) +
                players(results);
    if (!table_.over_the_board && !seat_.result)
      card += html("<p>{}</p>", tr("This game is played in the Sakkok program."));
    return card;
  }

  // Each is a part of its own, so that one may change while another is being filled in.
  Html actions(db::Connection& db) const {
    if (!awaits_result(table_)) return {};
    const Html call =
        has_undecided_claim(db, table_.game_id, seat_.person.account_id)
            ? html(R"(<p id="called">{}</p>)", tr("The arbiter has been called to your table."))
            : folded(tr("Call the arbiter"),
                     form(PersonalAct::Call, reason_box(tr("What about? (optional)")),
                          tr("Call the arbiter"), Weight::Minor));
    return html(R"(<section class="card" id="result"><h2>{}</h2>{}</section>)", tr("Result"),
                result_step(db::reported_result(db, table_.game_id))) +
           call;
  }

 private:
  Html form(PersonalAct act, const Html& fields, const std::string& button, Weight weight) const {
    return form_for(
        act,
        hidden_field("round", round_.number) + hidden_field("game", raw(table_.game_id)) + fields,
        button, weight);
  }

  Html players(const std::vector<api::SeatResult>& results) const {
    std::vector<api::Seat> seats = table_.seats;
    const auto result_of = [&](const api::Seat& seat) { return results.at(index_of(seat.army)); };
    std::ranges::stable_sort(seats, {},
                             [&](const api::Seat& seat) { return result_of(seat).place; });
    Html list;
    for (const api::Seat& seat : seats) {
      const api::SeatResult result = result_of(seat);
      std::string remark = army_name(seat.army);
      if (has_partners(settings_.game.variant) && seat.army == partner_of(seat_.army))
        remark += ", " + tr("your partner");
      if (result.kings_captured > 0) remark += ", " + tr("kings taken: {}", result.kings_captured);
      list += html("<li>{}<span>{}<small>{}</small></span></li>",
                   html_mark(seat.army, shown_place(settings_.game.variant, result.place)),
                   person_caption(seat.person), remark);
    }
    return html(R"(<ul class="players">{}</ul>)", list);
  }

  std::string pair_names(Army first) const {
    return tr("{0} and {1}", person_caption(table_.seats.at(index_of(first)).person),
              person_caption(table_.seats.at(index_of(partner_of(first))).person));
  }

  Html place_fields() const {
    const auto radio = [](std::string_view name, const auto& value, const std::string& caption) {
      return html(R"(<label><input type="radio" name="{}" value="{}" required> {}</label>)", name,
                  value, caption);
    };
    if (has_partners(settings_.game.variant)) {
      return html(R"(<fieldset class="long"><legend>{}</legend>{}{}{}</fieldset>)", tr("Who won?"),
                  radio("places", "1212", pair_names(Army::Red)),
                  radio("places", "2121", pair_names(Army::White)),
                  radio("places", "1111", tr("It was a draw")));
    }
    Html fields;
    for (const api::Seat& seat : table_.seats) {
      Html places;
      for (int place = 1; place <= std::ssize(kArmies); ++place)
        places +=
            radio(fmt::format("place-{}", index_of(seat.army)), place, fmt::format("{}.", place));
      fields += html("<fieldset><legend>{}{}</legend>{}</fieldset>", html_mark(seat.army),
                     person_caption(seat.person), places);
    }
    return fields + html(R"(<label class="line">{}<input type="checkbox" name="shared"></label>)",
                         tr("Some players share a place"));
  }

  Html result_form() const {
    Html kings;
    for (const api::Seat& seat : table_.seats) {
      kings += html(
          R"(<label class="line">{}<select name="kings-{}"><option>0<option>1<option>2<option>3)"
          "</select></label>",
          person_caption(seat.person), index_of(seat.army));
    }
    return form(PersonalAct::Report, place_fields() + folded(tr("Kings taken"), kings),
                tr("Send the result"), Weight::Main) +
           html("<small>{}</small>", tr("If somebody has not turned up, call the arbiter."));
  }

  Html result_step(const std::optional<api::ReportedResult>& report) const {
    if (!report) return result_form();
    if (report->contested)
      return html("<p>{}</p>",
                  tr("The players disagree on the result, so the arbiter will enter it."));
    const Html entered =
        html("<p>{}</p>", tr("{} has entered this result:", report->reporter.name)) +
        players(report->results);
    const Html seen = hidden_field("seen", results_mark(report->results));
    const bool by_arbiter = settings_.arbiter_confirms == true;
    const Html waits =
        html("<p>{}</p>", by_arbiter ? tr("It counts once the arbiter confirms it.")
                                     : tr("It counts once an opponent confirms it."));
    if (are_one_side(settings_.game.variant, table_, report->reporter.account_id,
                     seat_.person.account_id))
      return entered + waits + folded(tr("Correct it"), result_form());
    return entered +
           (by_arbiter ? waits
                       : form(PersonalAct::Confirm, seen, tr("That is right"), Weight::Main)) +
           folded(tr("That is wrong"),
                  form(PersonalAct::Contest, seen + reason_box(tr("What is wrong? (optional)")),
                       tr("Send it to the arbiter"), Weight::Minor));
  }

  const api::ChampionshipSettings& settings_;
  const api::Round& round_;
  const api::Table& table_;
  const api::Seat& seat_;
};

Html round_cards(db::Connection& db, const ChampionshipData& data, const api::Round& round,
                 AccountId player) {
  const auto card = [&](const Html& content) {
    const bool is_to_come = round.state == api::RoundState::Published && round.start_time;
    return html(
        R"(<section class="card"><h2>{} <small>{}</small></h2>{}</section>)", round_caption(round),
        is_to_come ? tr("Start: {}", format_local_time(*round.start_time, data.standings.time_zone))
                   : round_state_caption(round.state),
        content);
  };
  for (const api::Table& table : round.tables) {
    for (const api::Seat& seat : table.seats) {
      if (seat.person.account_id != player) continue;
      const TableCard his(data.championship.settings, round, table, seat);
      return card(his.seats()) + his.actions(db);
    }
  }
  const bool has_bye = std::ranges::any_of(
      round.byes, [&](const api::Bye& bye) { return bye.person.account_id == player; });
  return card(html("<p>{}</p>", has_bye ? tr("You have a bye in this round.")
                                        : tr("You do not play in this round.")));
}

// Those in progress or about to start, or else the last one.
std::vector<const api::Round*> present_rounds(const api::Championship& championship) {
  std::vector<const api::Round*> rounds;
  const api::Round* last = nullptr;
  for (const api::Round& round : championship.rounds) {
    if (round.state == api::RoundState::Running || round.state == api::RoundState::Published)
      rounds.push_back(&round);
    if (round.state == api::RoundState::Finished) last = &round;
  }
  if (rounds.empty() && last != nullptr) rounds.push_back(last);
  return rounds;
}

Html check_in_form(const api::Championship& championship, const api::Entry& entry) {
  if (!championship.settings.check_in_required) return {};
  if (!entry.checked_in)
    return form_for(PersonalAct::CheckIn, {}, tr("I am here: check me in"), Weight::Main);
  return folded("✓ " + tr("You are checked in"),
                form_for(PersonalAct::CheckOut, {}, tr("Check me out"), Weight::Minor));
}

Html bye_forms(const api::Championship& championship, const api::Entry& entry) {
  Html asked;
  Html options;
  for (int round = championship.next_round; round <= std::ssize(championship.shown_numbers);
       ++round) {
    const int shown = shown_round(championship.shown_numbers, round);
    if (std::ranges::count(entry.requested_byes, round) == 0) {
      options += html(R"(<option value="{}">{})", round, tr("Round {}", shown));
    } else {
      asked += form_for(PersonalAct::CancelBye,
                        hidden_field("round", round) +
                            html("<p>{}</p>", tr("You have asked for a bye in round {}.", shown)),
                        tr("I will play after all"), Weight::Minor);
    }
  }
  if (options.empty()) return asked;
  return asked + folded(tr("Ask for a bye"),
                        form_for(PersonalAct::AskBye,
                                 html(R"(<select name="round" aria-label="{}">{}</select> )",
                                      tr("Round"), options),
                                 tr("Ask for a bye"), Weight::Minor));
}

}  // namespace

WebFile personal_page(Snapshot& snapshot, Site& site, const db::LinkHolder& holder) {
  const auto data = site.data_of(snapshot, holder.championship);
  const api::Championship& championship = data->championship;
  const api::Entry& entry =
      *std::ranges::find(championship.entries, holder.player,
                         [](const api::Entry& each) { return each.person.account_id; });
  const bool has_rounds_to_come = championship.next_round != 0 && !entry.withdrawn;

  Html main =
      html(R"(<h1>{}</h1><p class="facts">{}</p>)", entry.person.name, championship.settings.name);
  if (entry.withdrawn) main += html("<p>{}</p>", tr("You have withdrawn from this championship."));
  if (has_rounds_to_come) main += check_in_form(championship, entry);
  for (const api::Round* round : present_rounds(championship))
    main += round_cards(snapshot.db, *data, *round, holder.player);
  if (championship.rounds.empty())
    main += html("<p>{}</p>", tr("Your table appears here as soon as the round is drawn."));
  if (has_rounds_to_come) main += bye_forms(championship, entry);
  if (if_public(championship) != ChampionshipId{}) {
    main += html(R"(<nav><a href="../{}">{}</a></nav>)",
                 PageAddress{current_language(), holder.championship}.path(), tr("Standings"));
  }
  return {.content = framed(
              {.title = championship.settings.name,
               .club = data->standings.club_name,
               .root = "../",
               .translation = current_language() == Language::English ? "?lang=hu" : "?lang=en",
               .delivery = Delivery::Served},
              main)};
}

}  // namespace sakkok::server
