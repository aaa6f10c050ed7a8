#include "db/acts/details.h"

#include <algorithm>
#include <utility>

#include "base/translate.h"
#include "db/stores/account_store.h"
#include "engine/game/event_text.h"

namespace sakkok::act {
namespace {

template <typename T>
concept Message = OneOf<T, api::ChampionshipSettings, api::Appointment, api::Season>;

class DetailWriter {
 public:
  template <typename T>
  void field(std::string_view key, const T& value) {
    if constexpr (db::Vector<T>) {
      for (const auto& item : value) field(key, item);
    } else {
      add(fmt::format("{}={}", key, text_of(value)));
    }
  }
  void word(const auto& value) { add(text_of(value)); }
  void flag(std::string_view name, bool is_set) {
    if (is_set) add(name);
  }
  void rest(const auto& value) { add(text_of(value)); }

  const std::string& text() const { return text_; }

 private:
  void add(std::string_view word) { text_.append(text_.empty() ? "" : " ").append(word); }

  template <typename T>
  static std::string text_of(const T& value) {
    if constexpr (Message<T>) {
      return api::to_json(value);
    } else if constexpr (std::same_as<T, Ruling>) {
      return ruling_text(value);
    } else if constexpr (db::Vector<T>) {
      std::string list;
      for (const auto& item : value) list.append(list.empty() ? "" : ",").append(text_of(item));
      return list;
    } else if constexpr (std::same_as<T, bool>) {
      return value ? "true" : "false";
    } else {
      return db::to_value(value).value_or("0");
    }
  }

  std::string text_;
};

class DetailReader {
 public:
  explicit DetailReader(const Text& text) : text_(text), rest_(text.details) {}

  template <typename T>
  void field(std::string_view key, T& value) {
    const std::string start = fmt::format("{}=", key);
    if constexpr (db::Vector<T>) {
      while (rest_.starts_with(start)) field(key, value.emplace_back());
    } else {
      if (!rest_.starts_with(start)) throw malformed();
      read(take(rest_, ' ').substr(start.size()), value);
    }
  }
  void word(auto& value) { read(take(rest_, ' '), value); }
  void flag(std::string_view name, bool& is_set) {
    std::string_view after = rest_;
    is_set = take(after, ' ') == name;
    if (is_set) rest_ = after;
  }
  void rest(auto& value) { read(std::exchange(rest_, {}), value); }

  void require_all_read() const {
    if (!rest_.empty()) throw malformed();
  }

 private:
  static std::string_view take(std::string_view& text, char separator) {
    const std::string_view word = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
  }

  template <typename T>
  void read(std::string_view text, T& value) const {
    if constexpr (Message<T>) {
      value = api::from_json<T>(text);
    } else if constexpr (std::same_as<T, Ruling>) {
      value = parse_ruling(text);
    } else if constexpr (db::Vector<T>) {
      while (!text.empty()) read(take(text, ','), value.emplace_back());
    } else if constexpr (std::same_as<T, bool>) {
      if (text != "true" && text != "false") throw malformed();
      value = text == "true";
    } else {
      value = db::from_value<T>(text);
    }
  }

  Error malformed() const {
    return {Cause::WrongState, tr("An act of the kind “{0}” cannot have the details “{1}”.",
                                  text_.kind, text_.details)};
  }

  const Text& text_;
  std::string_view rest_;
};

template <typename Act>
Any read_as(const Text& text) {
  Act act;
  DetailReader reader(text);
  act.details(reader);
  reader.require_all_read();
  return act;
}

struct Readable {
  Kind kind;
  Any (*read)(const Text&);
};

template <typename... Acts>
constexpr auto readable_kinds(std::type_identity<std::variant<Acts...>>) {
  return std::array{Readable{Acts::kKind, read_as<Acts>}...};
}
constexpr auto kReadable = readable_kinds(std::type_identity<Any>());

constexpr bool has_words_of_its_own(const Readable& one) {
  return std::ranges::count_if(kReadable, [&](const Readable& other) {
           return other.kind.words == one.kind.words;
         }) == 1;
}
static_assert(std::ranges::all_of(kReadable, has_words_of_its_own));

}  // namespace

Text to_text(const Any& act) {
  // A copy, as `details` takes references that reading fills in.
  return std::visit(
      [](auto copy) {
        DetailWriter writer;
        copy.details(writer);
        return Text{std::string(copy.kKind.words), writer.text()};
      },
      act);
}

Any from_text(const Text& text) {
  for (const Readable& readable : kReadable) {
    if (readable.kind.words == text.kind) return readable.read(text);
  }
  throw Error(Cause::WrongState, tr("“{}” is not a kind of act.", text.kind));
}

std::vector<Kind> all_kinds() { return db::column_of(kReadable, &Readable::kind); }

}  // namespace sakkok::act
