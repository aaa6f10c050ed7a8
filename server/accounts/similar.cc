#include "server/accounts/similar.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/unicode/text.h"
#include "server/accounts/details.h"

namespace sakkok::server {
namespace {

using Words = std::vector<std::string>;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool has_digit(std::string_view word) { return std::ranges::any_of(word, is_digit); }

// Without accents, case and punctuation.
Words words_of(std::string_view text) {
  std::string folded = fold_accents(text);
  for (const std::string_view dash : {"–", "—", "‐", "‑"}) {
    for (auto at = folded.find(dash); at != std::string::npos; at = folded.find(dash))
      folded.replace(at, dash.size(), "-");
  }
  Words words(1);
  for (const char letter : folded) {
    if ((letter >= 'a' && letter <= 'z') || is_digit(letter) ||
        static_cast<unsigned char>(letter) >= 0x80) {
      words.back() += letter;
    } else if (letter != '\'' && !words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

// Sorted. A title may stand anywhere in a list's name: "Kovács Éva dr.", "Kovács, Dr. Éva".
Words name_words(std::string_view name) {
  static constexpr std::array<std::string_view, 9> kTitles{"dr", "prof", "habil", "phd", "ifj",
                                                           "id", "ozv",  "jr",    "sr"};
  Words words = words_of(name);
  std::erase_if(words, [](const std::string& word) {
    return std::ranges::find(kTitles, word) != kTitles.end();
  });
  if (words.empty()) words.push_back(fold_accents(name));
  std::ranges::sort(words);
  return words;
}

std::string joined(const Words& words, std::optional<std::size_t> left_out = {}) {
  std::string text;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index != left_out) text.append(words[index]).push_back(' ');
  }
  return text;
}

// One letter is changed, missing, or swapped with the next. Short words differ so by chance.
bool is_slip_of_the_pen(std::string_view longer, std::string_view shorter) {
  constexpr std::size_t kShortest = 4;
  if (longer.size() < shorter.size()) std::swap(longer, shorter);
  if (longer.size() < kShortest || longer.size() > shorter.size() + 1) return false;
  std::size_t at = 0;
  while (at < shorter.size() && longer[at] == shorter[at]) ++at;
  if (at == shorter.size()) return true;
  if (longer.size() > shorter.size()) return longer.substr(at + 1) == shorter.substr(at);
  if (longer.substr(at + 1) == shorter.substr(at + 1)) return true;
  return longer[at] == shorter[at + 1] && longer[at + 1] == shorter[at] &&
         longer.substr(at + 2) == shorter.substr(at + 2);
}

// "J." and "Zs." stand for János and Zsolt.
bool is_initial_of(std::string_view initial, std::string_view word) {
  static constexpr std::array<std::string_view, 7> kDigraphs{"cs", "gy", "ly", "ny",
                                                             "sz", "ty", "zs"};
  return word.size() > 2 && word.starts_with(initial) &&
         (initial.size() == 1 || std::ranges::find(kDigraphs, initial) != kDigraphs.end());
}

bool may_be_one_word(std::string_view left, std::string_view right) {
  return is_slip_of_the_pen(left, right) || is_initial_of(left, right) ||
         is_initial_of(right, left);
}

// The letters are the first of the name's and then some others of it, in order, as "dse" is of
// "debreceni sportegyesulet". So is the name with words cut short or left out.
bool is_short_for(const Words& brief, const Words& full) {
  constexpr std::size_t kLongestAcronym = 6;
  if (brief.size() == 1 && brief.front().size() <= kLongestAcronym && full.size() > 1) {
    const std::string& acronym = brief.front();
    std::size_t matched = 0;
    for (const char letter : joined(full)) {
      if (matched < acronym.size() && letter == acronym[matched]) ++matched;
    }
    if (matched == acronym.size() && acronym.front() == full.front().front()) return true;
  }
  // Each word begins one of the other's, or is made of the initials of several.
  std::string initials;
  for (const std::string& word : full) initials += word.front();
  return std::ranges::all_of(brief, [&](const std::string& word) {
    if (has_digit(word)) return std::ranges::find(full, word) != full.end();
    return initials.find(word) != std::string::npos ||
           std::ranges::any_of(full, [&](const std::string& other) {
             return other.starts_with(word) || is_slip_of_the_pen(word, other);
           });
  });
}

// "D.S.E." is one word.
Words club_words(std::string_view club) {
  Words words = words_of(club);
  std::string letters;
  for (const std::string& word : words) letters += word;
  if (!words.empty() && letters.size() == words.size()) words = {letters};
  return words;
}

// Without the words that any club may have in its name.
Words own_words(Words club) {
  static constexpr std::array<std::string_view, 14> kCommon{
      "se",   "sc",   "sk",        "sakk",  "sakkor",        "sakkkor",        "sakklub",
      "klub", "club", "egyesulet", "chess", "sakkegyesulet", "sportegyesulet", "sport"};
  std::erase_if(club, [](const std::string& word) {
    return std::ranges::find(kCommon, word) != kCommon.end();
  });
  return club;
}

}  // namespace

SimilarMembers::SimilarMembers(const std::vector<api::Account>& members) {
  for (const api::Account& member : members) {
    if (member.anonymous) continue;
    const Words words = name_words(member.name);
    by_name_[joined(words)].push_back(&member);
    for (std::size_t index = 0; words.size() > 1 && index < words.size(); ++index) {
      // A number is never a slip: "Guest 11" is not "Guest 12".
      if (!has_digit(words[index]))
        by_shortened_name_[joined(words, index)].push_back({&member, words[index]});
    }
  }
}

std::vector<const api::Account*> SimilarMembers::find(std::string_view name, std::string_view club,
                                                      const api::MemberDetails& details) const {
  enum class Likeness { SameNameAndClub, SameName, NearName, SameNameElsewhere };
  // The members are in one vector, so the map keeps their order.
  std::map<const api::Account*, Likeness> found;
  const auto consider = [&](const api::Account* member, bool same_name) {
    if (known_to_differ(member->details.birth_year, details.birth_year)) return;
    if (!may_be_one_club(member->club, club)) {
      if (same_name) found.emplace(member, Likeness::SameNameElsewhere);
    } else if (same_name) {
      found.emplace(member, fold_case(member->club) == fold_case(club) ? Likeness::SameNameAndClub
                                                                       : Likeness::SameName);
    } else if (!known_to_differ(member->details.sex, details.sex)) {
      found.emplace(member, Likeness::NearName);
    }
  };
  const auto each_under = [](const auto& index, const std::string& key, const auto& visit) {
    if (const auto listed = index.find(key); listed != index.end())
      std::ranges::for_each(listed->second, visit);
  };

  const Words words = name_words(name);
  each_under(by_name_, joined(words), [&](const api::Account* member) { consider(member, true); });
  if (words.size() > 1) {
    each_under(by_shortened_name_, joined(words),
               [&](const Shortened& longer) { consider(longer.member, false); });
  }
  for (std::size_t index = 0; words.size() > 1 && index < words.size(); ++index) {
    if (has_digit(words[index])) continue;
    const std::string rest = joined(words, index);
    each_under(by_shortened_name_, rest, [&](const Shortened& other) {
      if (may_be_one_word(other.left_out, words[index])) consider(other.member, false);
    });
    if (words.size() > 2)
      each_under(by_name_, rest, [&](const api::Account* shorter) { consider(shorter, false); });
  }

  std::vector<const api::Account*> likeliest;
  likeliest.reserve(found.size());
  for (const auto& [member, likeness] : found) likeliest.push_back(member);
  std::ranges::stable_sort(likeliest, {},
                           [&](const api::Account* member) { return found.at(member); });
  likeliest.resize(std::min(likeliest.size(), kMost));
  return likeliest;
}

bool may_be_one_club(std::string_view left, std::string_view right) {
  if (left == right) return true;
  const Words first = club_words(left);
  const Words second = club_words(right);
  if (first.empty() || second.empty() || is_short_for(first, second) || is_short_for(second, first))
    return true;
  const Words own_first = own_words(first);
  const Words own_second = own_words(second);
  return !own_first.empty() && !own_second.empty() &&
         (is_short_for(own_first, own_second) || is_short_for(own_second, own_first));
}

bool can_tell_apart(const api::Account& left, const api::Account& right) {
  return fold_case(left.name) != fold_case(right.name) ||
         fold_case(left.club) != fold_case(right.club) ||
         left.details.birth_year != right.details.birth_year ||
         left.details.sex != right.details.sex ||
         fold_case(left.details.mail) != fold_case(right.details.mail);
}

}  // namespace sakkok::server
