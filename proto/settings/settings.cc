#include "proto/settings/settings.h"

#include "base/error.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "engine/game/describe.h"
#include "proto/mapping/championships.h"

namespace sakkok::setting {
namespace {

// Whether a struct can be built from so many values tells how many fields it has.
struct Anything {
  template <typename T>
  operator T() const;
};
template <typename Struct, typename... Values>
constexpr std::size_t count_fields() {
  if constexpr (requires { Struct{Values()..., Anything()}; }) {
    return count_fields<Struct, Values..., Anything>();
  } else {
    return sizeof...(Values);
  }
}
static_assert(std::tuple_size_v<decltype(kTable)> == count_fields<api::GameSettings>() +
                                                         count_fields<api::Scoring>() +
                                                         count_fields<api::ChampionshipSettings>(),
              "Each setting needs its line in table.h.");

template <typename T>
concept IsOptional = std::same_as<T, std::optional<typename T::value_type>>;

// The line's field, wherever in a championship's settings it is.
template <typename Owner, typename Field>
auto& field_in(auto& settings, Field Owner::*field) {
  if constexpr (std::same_as<Owner, api::GameSettings>) {
    return settings.game.*field;
  } else if constexpr (std::same_as<Owner, api::Scoring>) {
    return settings.scoring.*field;
  } else {
    return settings.*field;
  }
}

void for_each_line(const auto& visit) {
  std::apply([&](const auto&... lines) { (visit(lines), ...); }, kTable);
}

std::string limit_caption(Millis limit) { return limit == Millis{} ? "0" : span_caption(limit); }
std::string limit_caption(double limit) { return fmt::format("{}", limit); }

void check_value(auto&, std::string_view, Any) {}

void check_value(std::string& text, std::string_view caption, Longest longest) {
  text = tidy_text(text);
  if (count_characters(text) <= longest.characters) return;
  throw Error(Cause::TooMuch,
              tr("{0}: at most {1} characters are allowed.", tr(caption), longest.characters));
}

void check_value(std::string& day, std::string_view caption, Day) {
  day = tidy_text(day);
  if (day.empty()) return;
  try {
    const std::string noon = format_iso_time(parse_local_time(day + " 12:00", "UTC").time, "UTC");
    day = noon.substr(0, noon.find('T'));
  } catch (const Error&) {
    throw Error(Cause::BadInput,
                tr("{0}: “{1}” is not a day. Write the year first: 2027-01-31.", tr(caption), day));
  }
}

template <typename Number>
void check_value(Number number, std::string_view caption, Range<Number> range) {
  if (number >= range.least && number <= range.most) return;
  throw Error(Cause::BadInput, tr("{0}: this must be between {1} and {2}.", tr(caption),
                                  limit_caption(range.least), limit_caption(range.most)));
}

template <typename Number>
void check_value(const std::vector<Number>& numbers, std::string_view caption,
                 Range<Number> range) {
  for (const Number number : numbers) check_value(number, caption, range);
}

template <typename Field>
void check_field(Field& field, const auto& line) {
  if constexpr (!IsOptional<Field>) {
    check_value(field, line.caption, line.limits);
  } else if (field) {
    check_value(*field, line.caption, line.limits);
  }
}

}  // namespace

api::GameSettings usual_game() { return usual_championship().game; }

api::ChampionshipSettings usual_championship() {
  api::ChampionshipSettings settings{.tie_breaks = usual_tie_breaks()};
  for_each_line([&]<typename Owner, typename Field, typename Usual, typename Limits>(
                    const Line<Owner, Field, Usual, Limits>& line) {
    if constexpr (!IsOptional<Field> && !std::same_as<Usual, Any>)
      field_in(settings, line.field) = line.usual;
  });
  return settings;
}

std::vector<double> usual_points(Variant game) {
  const auto places = tournament::default_scoring(game).places;
  if (has_partners(game))
    return {places[0].to_double(), (places[0] + places[1]).shared_by(2).to_double(),
            places[1].to_double()};
  std::vector<double> points(places.size());
  std::ranges::transform(places, points.begin(), &tournament::Points::to_double);
  return points;
}

std::vector<api::TieBreak> usual_tie_breaks() {
  std::vector<api::TieBreak> order;
  for (const tournament::TieBreak tie_break : tournament::default_tie_breaks())
    order.push_back(to_api(tie_break));
  return order;
}

void check(api::GameSettings& settings) {
  api::ChampionshipSettings whole = usual_championship();
  whole.game = settings;
  check(whole, std::nullopt);
  settings = whole.game;
}

void check(api::ChampionshipSettings& settings,
           const std::optional<api::ChampionshipSettings>& stored) {
  for_each_line([&](const auto& line) {
    auto& field = field_in(settings, line.field);
    if (!stored || field != field_in(*stored, line.field)) check_field(field, line);
  });
  const std::string last_day = settings.last_day.value_or("");
  if (!last_day.empty() && last_day < settings.first_day.value_or(""))
    throw Error(Cause::BadInput, tr("The last day must not be before the first."));
}

api::ChampionshipSettings copy_of(api::ChampionshipSettings settings, std::string name) {
  settings.name = std::move(name);
  settings.seed = 0;
  settings.first_day.reset();
  settings.last_day.reset();
  settings.is_public.reset();
  return settings;
}

void keep_unsent(api::ChampionshipSettings& update, const api::ChampionshipSettings& stored) {
  for_each_line([&](const auto& line) {
    auto& field = field_in(update, line.field);
    if constexpr (IsOptional<std::remove_reference_t<decltype(field)>>) {
      if (!field && line.unset == Unset::StaysAsItIs) field = field_in(stored, line.field);
    }
  });
}

}  // namespace sakkok::setting
