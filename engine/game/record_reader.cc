#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "base/unicode/text.h"
#include "engine/game/event_text.h"
#include "engine/game/record.h"
#include "engine/game/record_tags.h"
#include "engine/game/words.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok {
namespace {

constexpr int kMostEventsInRecord = 20'000;

// What mail programs and word processors put in: no-break spaces, and the byte order mark of a file
// that was appended to another.
std::string with_plain_spaces(const std::string& text) {
  constexpr std::array<std::string_view, 4> kOddSpaces{"\u00A0", "\u202F", "\u200B", "\uFEFF"};
  std::string plain;
  plain.reserve(text.size());
  for (std::string_view rest = text; !rest.empty();) {
    const auto* odd =
        std::ranges::find_if(kOddSpaces, [&](auto space) { return rest.starts_with(space); });
    plain += odd == kOddSpaces.end() ? rest.front() : ' ';
    rest.remove_prefix(odd == kOddSpaces.end() ? 1 : odd->size());
  }
  return plain;
}

class RecordReader {
 public:
  explicit RecordReader(std::string_view text) : text_(text), rest_(text), blamed_(text) {}

  std::vector<GameRecord> read_all() {
    std::vector<GameRecord> records;
    try {
      while (skip_comments()) records.push_back(read_game());
    } catch (const Error& error) {
      const std::string_view before = text_.substr(0, text_.size() - blamed_.size());
      throw Error(error.cause() == Cause::Outdated ? Cause::Outdated : Cause::BadInput,
                  tr("Line {0}: {1}", std::ranges::count(before, '\n') + 1, error.what()));
    }
    if (records.empty()) throw Error(Cause::BadInput, tr("The file holds no game."));
    return records;
  }

 private:
  struct Tag {
    std::string name;  // as written
    std::string value;
    std::string_view place;
  };
  struct Timing {
    Millis gap{};
    Millis lag{};
  };

  GameRecord read_game() {
    read_tags();
    const Tag result = take_tag("Result");
    GameRecord record{.game = Game(take_setup())};
    for (const Army seat : kArmies) record.names[seat] = take_tag(record_tags::kSeats[seat]).value;
    for (const auto& [key, tag] : tags_) record.tags[tag.name] = tag.value;

    unwritten_passes_ = 0;
    while (skip_comments() && !rest_.starts_with('[')) read_step(record.game);

    const std::string played = record_tags::result_of(record.game);
    if (!result.value.empty() && result.value != record_tags::kUnfinished &&
        lower_case(result.value) != played) {
      blamed_ = result.place;
      throw Error(Cause::BadInput, tr("The Result tag says “{0}”, but the moves give “{1}”. A part "
                                      "of the game may be missing.",
                                      result.value, played));
    }
    return record;
  }

  void read_tags() {
    tags_.clear();
    first_tag_ = rest_;
    while (skip_comments() && rest_.starts_with('[')) {
      const std::string_view start = rest_;
      Tag tag = read_tag();
      const std::string key = lower_case(tag.name);
      if (!tags_.emplace(key, tag).second) {
        if (key != "game") throw Error(Cause::BadInput, tr("The tag {} is given twice.", tag.name));
        rest_ = start;  // the game before it had no moves
        break;
      }
    }
  }

  Tag read_tag() {
    Tag tag{.place = rest_};
    rest_.remove_prefix(1);
    skip_spaces(rest_);
    tag.name = take_until(" \t\n\"]");
    skip_spaces(rest_);
    tag.value = tidy_text(take_quoted(rest_));
    skip_spaces(rest_);
    if (tag.name.empty() || !rest_.starts_with(']')) {
      throw Error(Cause::BadInput, tr("A tag is written like this: [Game \"quad\"]."));
    }
    rest_.remove_prefix(1);
    return tag;
  }

  // An error from now on names the tag's line.
  Tag take_tag(std::string_view name) {
    auto found = tags_.extract(lower_case(name));
    blamed_ = found ? found.mapped().place : first_tag_;
    return found ? std::move(found.mapped()) : Tag{};
  }

  GameSetup take_setup() {
    if (const Tag rules = take_tag("Rules"); !rules.value.empty()) check_rule_set(rules.value);
    GameSetup setup{.start = take_start()};
    if (const Tag clock = take_tag("Clock"); !clock.value.empty()) {
      setup.time_control = parse_time_control(clock.value);
    }
    const std::string options = lower_case(take_tag("Options").value);
    setup.partner_covers_absence = options.find(record_tags::kPartnerCovers) != std::string::npos;
    setup.refunds_lag = options.find(record_tags::kRefundsLag) != std::string::npos;
    for (const Army seat : kArmies) {
      const std::string name(record_tags::kSeats[seat]);
      if (const Tag account = take_tag(name + "Account"); !account.value.empty()) {
        setup.seats[seat].account = AccountId{parse_integer(account.value)};
      }
      if (const Tag level = take_tag(name + "Level"); !level.value.empty()) {
        setup.seats[seat].computer_level = parse_count(level.value);
      }
    }
    return setup;
  }

  Position take_start() {
    const auto variant = parse_variant(take_tag("Game").value);
    if (!variant) {
      throw Error(Cause::BadInput,
                  tr("A game begins with the tag [Game \"quad\"], or with dual, star or pair."));
    }
    const Tag position = take_tag("Position");
    return start_position(*variant, position.value);
  }

  void read_step(Game& game) {
    if (game.last_event() >= kMostEventsInRecord) {
      throw Error(Cause::TooMuch, tr("The game has more than {} events.", kMostEventsInRecord));
    }
    const std::optional<Event> event = rest_.starts_with('<') ? read_event(game) : read_move(game);
    if (!event) return;
    const bool needs_start = event->kind != EventKind::Start && event->kind != EventKind::CutOff &&
                             event->kind != EventKind::Ruling;
    if (needs_start && !game.has_started() && !game.is_over()) append(game, Event::start(), {});

    const std::string_view step = blamed_;
    const Timing timing = read_timing();
    blamed_ = step;
    if (event->kind == EventKind::Move && event->move.is_pass() && unwritten_passes_ > 0) {
      --unwritten_passes_;
    } else {
      append(game, *event, timing);
    }
  }

  void append(Game& game, Event event, const Timing& timing) {
    if (event.kind == EventKind::Move) event.duration = std::max(event.duration, timing.lag);
    game.append(std::move(event),
                game.events().empty() ? Instant{} : game.events().back().at + timing.gap);
    unwritten_passes_ = record_tags::passes_after_last_event(game);
  }

  Event read_event(const Game& game) {
    rest_.remove_prefix(1);
    const std::string_view start = rest_;
    for (take_until("\">\n"); rest_.starts_with('"'); take_until("\">\n")) take_quoted(rest_);
    if (!rest_.starts_with('>')) throw not_closed('<', '>');
    const std::string_view text = start.substr(0, start.size() - rest_.size());
    rest_.remove_prefix(1);
    return parse_event(game.variant(), text);
  }

  // None for a turn's number, which is only there for the eye.
  std::optional<Event> read_move(const Game& game) {
    std::string_view word = take_until(" \t\n{<[;");
    const std::size_t number_end = std::min(word.size(), word.find_first_not_of("0123456789."));
    if (word.substr(0, number_end).ends_with('.')) word.remove_prefix(number_end);
    if (word.empty()) return std::nullopt;
    return Event::of(parse_move(game.variant(), lower_case(word)));
  }

  // From the comments that follow a step.
  Timing read_timing() {
    Timing timing;
    for (skip_spaces(rest_); rest_.starts_with('{'); skip_spaces(rest_)) {
      std::string_view comment = take_comment();
      const std::string_view gap = take_word(comment);
      if (gap.size() < 2 || gap[0] != '+' || gap[1] < '0' || gap[1] > '9') continue;
      timing.gap = parse_seconds(gap.substr(1));
      if (lower_case(take_word(comment)) == "lag") timing.lag = parse_seconds(take_word(comment));
    }
    return timing;
  }

  // False at the end of the file.
  bool skip_comments() {
    for (skip_spaces(rest_); rest_.starts_with('{') || rest_.starts_with(';'); skip_spaces(rest_)) {
      rest_.starts_with('{') ? take_comment() : take_until("\n");
    }
    blamed_ = rest_;
    return !rest_.empty();
  }

  std::string_view take_comment() {
    blamed_ = rest_;
    rest_.remove_prefix(1);
    const std::string_view comment = take_until("{}");
    if (!rest_.starts_with('}')) throw not_closed('{', '}');
    rest_.remove_prefix(1);
    return comment;
  }

  std::string_view take_until(std::string_view stops) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  static Error not_closed(char opening, char closing) {
    return {Cause::BadInput, tr("A {0} has no closing {1}.", opening, closing)};
  }

  std::string_view text_;
  // These three are ends of text_.
  std::string_view rest_;
  std::string_view blamed_;
  std::string_view first_tag_;
  std::map<std::string, Tag> tags_;  // by their names in lower case
  // The game has played these by itself. The file may spell them out.
  int unwritten_passes_ = 0;
};

}  // namespace

std::vector<GameRecord> read_records(std::string_view bytes) {
  if (bytes.size() > kMaxRecordFileSize) {
    throw Error(Cause::TooMuch,
                tr("A file of games can be at most {} MB.", kMaxRecordFileSize >> 20U));
  }
  return RecordReader(with_plain_spaces(decode_text(bytes))).read_all();
}

GameRecord read_finished_record(std::string_view bytes, Variant game) {
  std::vector<GameRecord> records = read_records(bytes);
  const Game& first = records.front().game;
  if (records.size() != 1 || first.variant() != game || !first.result()) {
    throw Error(Cause::BadInput,
                tr("The file must hold one finished game of {}.", variant_name(game)));
  }
  return std::move(records.front());
}

}  // namespace sakkok
