#include "server/championships/roster_warnings.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/text.h"
#include "server/accounts/details.h"
#include "server/accounts/similar.h"

namespace sakkok::server {
namespace {

std::string row_warning(const api::RosterRow& row, const std::string& text) {
  return tr("Row {0}: {1}", row.row, text);
}

// The captions of the details that the row gives otherwise.
std::string differing_details(const api::MemberDetails& known, const api::MemberDetails& given) {
  const api::MemberDetails kept = completed(known, given);
  const api::MemberDetails wanted = completed(given, known);
  std::vector<std::string> captions;
  if (kept.birth_year != wanted.birth_year) captions.push_back(tr("Year of birth"));
  if (kept.sex != wanted.sex) captions.push_back(tr("Sex"));
  if (fold_case(kept.mail) != fold_case(wanted.mail)) captions.push_back(tr("Mail address"));
  return fmt::to_string(fmt::join(captions, ", "));
}

}  // namespace

std::vector<std::string> people_warnings(const std::vector<api::RosterRow>& rows,
                                         const std::vector<RowMatch>& matches, bool can_ask) {
  std::vector<api::Account> people;
  people.reserve(rows.size());
  for (const api::RosterRow& row : rows) people.push_back(described_by(row));
  const SimilarMembers in_roster(people);
  std::vector<std::string> warnings;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const api::RosterRow& row = rows[index];
    const auto warn = [&](const std::string& text) { warnings.push_back(row_warning(row, text)); };
    if (const api::Account* member = matches[index].member) {
      if (const std::string details = differing_details(member->details, row.details);
          !details.empty()) {
        warn(tr("The club has other details of {0}, and keeps them: {1}.", member->name, details));
      }
      continue;
    }
    if (!can_ask && !is_answered(row) && !matches[index].similar.empty()) {
      warn(tr("{0} is taken as a new member, but may be {1}. If so, merge the two.", row.name,
              members_text(matches[index].similar)));
    }
    for (const api::Account* other : in_roster.find(row.name, row.club, row.details)) {
      const std::size_t at = other - people.data();
      // Two newcomers are named once, at the lower one. Namesakes have been told apart.
      if ((at >= index && matches[at].member == nullptr) ||
          fold_case(other->name) == fold_case(row.name))
        continue;
      warn(
          tr("{0} may be the same person as {1} in row {2}.", row.name, other->name, rows[at].row));
      break;
    }
  }
  return warnings;
}

std::vector<std::string> pair_warnings(const std::vector<api::RosterRow>& rows,
                                       const std::map<AccountId, std::string>& labels) {
  std::map<std::string, std::vector<std::string>> pairs;
  for (const auto& [player, label] : labels) {
    if (!label.empty()) pairs[fold_case(label)].push_back(label);
  }
  std::multimap<std::string, std::string> lone_by_letters;
  for (const auto& [key, players] : pairs) {
    if (players.size() == 1) lone_by_letters.emplace(fold_accents(key), players.front());
  }
  std::vector<std::string> warnings;
  for (const api::RosterRow& row : rows) {
    if (row.pair.empty() || pairs[fold_case(row.pair)].size() != 1) continue;
    std::string text = tr("Nobody else is in the pair \"{}\".", row.pair);
    for (auto [at, end] = lone_by_letters.equal_range(fold_accents(row.pair)); at != end; ++at) {
      if (fold_case(at->second) == fold_case(row.pair)) continue;
      text += " " + tr("Is it the same as \"{}\"?", at->second);
      break;
    }
    warnings.push_back(row_warning(row, text));
  }
  return warnings;
}

}  // namespace sakkok::server
