#include "engine/game/event_text.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "base/translate.h"
#include "engine/game/words.h"
#include "engine/rules/notation.h"

namespace sakkok {
namespace {

template <typename Kind, std::size_t kCount>
constexpr std::optional<Kind> kind_with_word(const std::array<Kind, kCount>& kinds,
                                             std::string_view word) {
  for (const Kind kind : kinds) {
    if (!word.empty() && facts_of(kind).word == word) return kind;
  }
  return std::nullopt;
}

// No two kinds share a word, as an event is told by its first one.
static_assert(std::ranges::all_of(kRulingKinds, [](RulingKind kind) {
  const std::string_view word = facts_of(kind).word;
  return kind_with_word(kRulingKinds, word) == kind && !kind_with_word(kEventKinds, word);
}));
static_assert(std::ranges::all_of(kEventKinds, [](EventKind kind) {
  return kind == EventKind::Ruling || kind_with_word(kEventKinds, facts_of(kind).word) == kind;
}));

// Writes ` key=value`, and leaves out a value that is zero or empty.
class FieldWriter {
 public:
  explicit FieldWriter(std::string head) : text_(std::move(head)) {}

  void word(std::string_view key, std::string_view value) {
    if (!value.empty()) text_ += fmt::format(" {}={}", key, value);
  }
  void number(std::string_view key, std::int64_t value) {
    if (value != 0) word(key, std::to_string(value));
  }
  void quoted(std::string_view key, std::string_view value) {
    if (!value.empty()) word(key, in_quotes(value));
  }
  void armies(std::string_view key, const PerArmy<bool>& chosen) {
    std::string letters;
    for (const Army army : kArmies) {
      if (chosen[army]) letters += army_letter(army);
    }
    word(key, letters);
  }
  template <typename Item, typename Number>
  void four(std::string_view key, const PerArmy<Item>& items, Number Item::*member) {
    std::string list;
    for (const Item& item : items) {
      list += (list.empty() ? "" : ",") + std::to_string(static_cast<std::int64_t>(item.*member));
    }
    word(key, list);
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

Army read_army(std::string_view word) {
  const auto army = parse_army(word);
  if (!army) throw Error(Cause::BadInput, tr("“{}” is not red, white, green or dark.", word));
  return *army;
}

class FieldReader {
 public:
  explicit FieldReader(std::string_view text) {
    for (skip_spaces(text); !text.empty(); skip_spaces(text)) {
      const std::size_t equals = text.find('=');
      if (equals == std::string_view::npos) throw unexpected(text);
      const std::string key = lower_case(text.substr(0, equals));
      text.remove_prefix(equals + 1);
      fields_[key] = text.starts_with('"') ? take_quoted(text) : std::string(take_word(text));
    }
  }

  std::string word(const std::string& key) {
    auto field = fields_.extract(key);
    return field ? std::move(field.mapped()) : std::string();
  }
  std::int64_t number(const std::string& key) { return parse_integer(or_zero(word(key))); }
  int count(const std::string& key) { return parse_count(or_zero(word(key))); }
  PerArmy<bool> armies(const std::string& key) {
    PerArmy<bool> chosen;
    for (const char letter : word(key)) chosen[read_army({&letter, 1})] = true;
    return chosen;
  }
  template <typename Item, typename Number>
  void four(const std::string& key, PerArmy<Item>& items, Number Item::*member) {
    std::string list = word(key);
    std::ranges::replace(list, ',', ' ');
    std::string_view rest = list;
    for (Item& item : items) item.*member = static_cast<Number>(parse_integer(take_word(rest)));
    if (!rest.empty()) throw unexpected(rest);
  }

  void require_all_read() const {
    if (!fields_.empty()) throw unexpected(fields_.begin()->first);
  }

 private:
  static std::string or_zero(const std::string& word) { return word.empty() ? "0" : word; }
  static Error unexpected(std::string_view text) {
    return {Cause::BadInput, tr("“{}” does not belong here.", text)};
  }

  std::map<std::string, std::string> fields_;
};

std::string head_text(std::string_view word, bool has_player, Army player) {
  return has_player ? fmt::format("{} {}", word, army_text(player)) : std::string(word);
}

}  // namespace

std::string ruling_text(const Ruling& ruling) {
  const RulingFacts facts = facts_of(ruling.kind);
  FieldWriter out(head_text(facts.word, names_player(ruling.kind), ruling.player));
  switch (facts.detail) {
    case RulingDetail::None: break;
    case RulingDetail::Amount: out.number("ms", ruling.amount.count()); break;
    case RulingDetail::MovesKept: out.word("keep", std::to_string(ruling.moves_kept)); break;
    case RulingDetail::Replay: out.number("replay", ruling.replay ? 1 : 0); break;
    case RulingDetail::Substitute:
      out.number("account", raw(ruling.substitute.account));
      out.number("level", ruling.substitute.computer_level);
      break;
    case RulingDetail::Results: {
      PerArmy<bool> absent;
      for (const Army player : kArmies) absent[player] = ruling.results[player].absent;
      out.four("places", ruling.results, &SeatResult::place);
      out.four("kings", ruling.results, &SeatResult::kings_captured);
      out.armies("absent", absent);
    }
  }
  out.number("by", raw(ruling.arbiter));
  out.quoted("reason", ruling.reason);
  return out.text();
}

Ruling parse_ruling(std::string_view text) {
  const std::string word = lower_case(take_word(text));
  const std::optional<RulingKind> kind = kind_with_word(kRulingKinds, word);
  if (!kind) throw Error(Cause::BadInput, tr("“{}” is not an event of a game.", word));
  Ruling ruling{.kind = *kind};
  if (names_player(*kind)) ruling.player = read_army(take_word(text));
  FieldReader in(text);
  switch (facts_of(*kind).detail) {
    case RulingDetail::None: break;
    case RulingDetail::Amount: ruling.amount = Millis{in.number("ms")}; break;
    case RulingDetail::MovesKept: ruling.moves_kept = parse_count(in.word("keep")); break;
    case RulingDetail::Replay: ruling.replay = in.count("replay") != 0; break;
    case RulingDetail::Substitute:
      ruling.substitute = {AccountId{in.number("account")}, in.count("level")};
      break;
    case RulingDetail::Results: {
      in.four("places", ruling.results, &SeatResult::place);
      in.four("kings", ruling.results, &SeatResult::kings_captured);
      const PerArmy<bool> absent = in.armies("absent");
      for (const Army player : kArmies) ruling.results[player].absent = absent[player];
    }
  }
  ruling.arbiter = AccountId{in.number("by")};
  ruling.reason = in.word("reason");
  in.require_all_read();
  return ruling;
}

std::string event_text(Variant game, const Event& event) {
  const EventFacts facts = facts_of(event.kind);
  std::string head = head_text(facts.word, names_player(event.kind), event.player);
  if (facts.detail == EventDetail::Move) head += " " + move_text(game, event.move);
  FieldWriter out(std::move(head));
  switch (facts.detail) {
    case EventDetail::None: break;
    case EventDetail::Absent: out.armies("absent", event.absent); break;
    case EventDetail::Move: out.number("lag", event.duration.count()); break;
    case EventDetail::Duration: out.number("ms", event.duration.count()); break;
    case EventDetail::Ruling: return ruling_text(event.ruling.value());
  }
  return out.text();
}

Event parse_event(Variant game, std::string_view text) {
  std::string_view rest = text;
  const std::optional<EventKind> kind = kind_with_word(kEventKinds, lower_case(take_word(rest)));
  if (!kind) return Event::of(parse_ruling(text));

  Event event{.kind = *kind};
  const EventDetail detail = facts_of(*kind).detail;
  if (detail == EventDetail::Move) event.move = parse_move(game, take_word(rest));
  if (names_player(*kind)) event.player = read_army(take_word(rest));
  FieldReader in(rest);
  switch (detail) {
    case EventDetail::None:
    case EventDetail::Ruling: break;
    case EventDetail::Absent: event.absent = in.armies("absent"); break;
    case EventDetail::Move: event.duration = Millis{in.number("lag")}; break;
    case EventDetail::Duration: event.duration = Millis{in.number("ms")}; break;
  }
  in.require_all_read();
  return event;
}

std::string setup_text(const GameSetup& setup) {
  FieldWriter out(fmt::format("rules={}", kRuleSet));
  out.quoted("position", setup.start.text());
  out.quoted("clock", time_control_text(setup.time_control));
  out.four("accounts", setup.seats, &Occupant::account);
  out.four("levels", setup.seats, &Occupant::computer_level);
  out.number("partner-covers", setup.partner_covers_absence ? 1 : 0);
  out.number("refunds-lag", setup.refunds_lag ? 1 : 0);
  return out.text();
}

GameSetup parse_setup(std::string_view text) {
  FieldReader in(text);
  check_rule_set(in.word("rules"));
  GameSetup setup{.start = Position::parse(in.word("position")),
                  .time_control = parse_time_control(in.word("clock")),
                  .partner_covers_absence = in.count("partner-covers") != 0,
                  .refunds_lag = in.count("refunds-lag") != 0};
  in.four("accounts", setup.seats, &Occupant::account);
  in.four("levels", setup.seats, &Occupant::computer_level);
  in.require_all_read();
  return setup;
}

void check_rule_set(std::string_view name) {
  if (lower_case(name) != kRuleSet) {
    throw Error(Cause::Outdated, tr("The game follows the rules “{0}”, but this release knows only "
                                    "“{1}”.",
                                    name, kRuleSet));
  }
}

}  // namespace sakkok
