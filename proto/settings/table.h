#pragma once

#include <tuple>

#include "api/championships.h"
#include "base/translate.h"
#include "engine/rules/computer_level.h"
#include "engine/tournament/championship.h"

// The one home of each setting's default and range. settings.h has what is done with them.
namespace sakkok::setting {

template <typename Value>
struct Range {
  Value least;
  Value most;
};
template <typename Value>
Range(Value, Value) -> Range<Value>;
// For a line of text, in characters.
struct Longest {
  std::size_t characters;
};
// For a day, as 2027-01-31, or none.
struct Day {};
// Any value will do, or the engine knows which do not.
struct Any {};

// What an update means when it leaves an optional setting unset.
enum class Unset { IsDefault, StaysAsItIs };

template <typename Owner, typename Field, typename Usual, typename Limits>
struct Line {
  Field Owner::*field;
  std::string_view caption;
  Usual usual;
  Limits limits;
  Unset unset;
};

// A setting that every program knows, as the first release had it.
template <typename Owner, typename Field, typename Usual = Any, typename Limits = Any>
constexpr auto first(Field Owner::*field, Usual usual = {}, std::string_view caption = {},
                     Limits limits = {}) {
  return Line<Owner, Field, Usual, Limits>{field, caption, usual, limits, Unset::IsDefault};
}

// Any other. It must be optional: an older program leaves it unset, and so cannot wipe it.
template <typename Owner, typename Value, typename Usual, typename Limits = Any>
constexpr auto added(std::optional<Value> Owner::*field, Usual usual, std::string_view caption = {},
                     Limits limits = {}) {
  return Line<Owner, std::optional<Value>, Usual, Limits>{field, caption, usual, limits,
                                                          Unset::StaysAsItIs};
}

inline constexpr api::TimeControl kUsualClock{.kind = api::ClockKind::Increment,
                                              .base_ms = std::chrono::minutes(10),
                                              .bonus_ms = std::chrono::seconds(5)};
// What a form offers when its user turns to correspondence play.
inline constexpr api::TimeControl kUsualCorrespondence{
    .kind = api::ClockKind::Correspondence, .base_ms = std::chrono::days(3), .leave_days = 10};

inline constexpr Range<Millis> kUpToAWeek{Millis(0), std::chrono::days(7)};
inline constexpr Range<Millis> kUpToAYear{Millis(0), std::chrono::days(366)};
inline constexpr Range<double> kPoints{-tournament::kMaxPoints, tournament::kMaxPoints};

// A line for each field of the three messages; one that is missing does not compile. Where a line
// gives no default, it is the field's zero. The usual points and tie-breaks are
// engine/tournament's.
inline constexpr auto kTable = [] {
  using namespace std::chrono_literals;
  using Cup = api::ChampionshipSettings;
  using Game = api::GameSettings;
  using Score = api::Scoring;
  return std::tuple{
      first(&Game::variant),
      first(&Game::start_position),
      first(&Game::time_control, kUsualClock),
      first(&Game::waiting_ms, 5min, tr_later("The waiting time"), kUpToAWeek),
      first(&Game::spectator_delay_ms, 0s, tr_later("The spectators' delay"), kUpToAWeek),
      first(&Game::no_king_warning),
      first(&Game::no_partner_chat),
      first(&Game::arbiter_calls, 2, tr_later("Calls for the arbiter in a game"), Range{0, 100}),
      first(&Game::call_timeout_ms, 5min, tr_later("The time to answer a call"), kUpToAYear),
      first(&Game::protest_window_ms, 30min, tr_later("The time for a protest"), kUpToAYear),

      first(&Score::places, Any(), tr_later("Points"), kPoints),
      first(&Score::forced_bye, Any(), tr_later("Points"), kPoints),
      first(&Score::requested_bye, 0, tr_later("Points"), kPoints),
      first(&Score::missed_round, 0, tr_later("Points"), kPoints),

      first(&Cup::name, Any(), tr_later("Name"), Longest{120}),
      first(&Cup::game),
      first(&Cup::format),
      first(&Cup::rounds, 5, tr_later("Rounds"), Range{1, tournament::kMaxRounds}),
      first(&Cup::finals),
      first(&Cup::scoring),
      first(&Cup::tie_breaks),
      first(&Cup::seed),
      first(&Cup::automatic_rounds),
      first(&Cup::break_ms, 0s, tr_later("Break between rounds"), kUpToAYear),
      first(&Cup::filler_level, 0, tr_later("The computer players' level"),
            Range{0, kStrongestLevel}),
      first(&Cup::open_sign_up),
      first(&Cup::check_in_required),
      first(&Cup::season_id),
      added(&Cup::venue, "", tr_later("Venue"), Longest{120}),
      added(&Cup::over_the_board, false),
      added(&Cup::first_day, "", tr_later("First day"), Day()),
      added(&Cup::last_day, "", tr_later("Last day"), Day()),
      added(&Cup::prizes, Any()),
      added(&Cup::is_public, false),
      added(&Cup::arbiter_confirms, false),
  };
}();

template <typename One, typename Other>
constexpr bool is_same_field(One one, Other other) {
  if constexpr (std::is_same_v<One, Other>) return one == other;
  return false;
}

// setting::of<&api::GameSettings::waiting_ms>().usual
template <auto kField, std::size_t kIndex = 0>
constexpr const auto& of() {
  if constexpr (is_same_field(std::get<kIndex>(kTable).field, kField)) {
    return std::get<kIndex>(kTable);
  } else {
    return of<kField, kIndex + 1>();
  }
}

}  // namespace sakkok::setting
