#include "client/core/views/members.h"

#include <fmt/format.h>

#include <map>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "documents/captions.h"

namespace sakkok::client {
namespace {

std::string known_parts(std::vector<std::string> parts, std::string_view separator) {
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, separator));
}

// A player sees neither the logins nor the details of others.
std::string full_remark(const api::Account& member) {
  return known_parts(
      {member.club, birth_year_caption(member.details),
       member.login.empty() ? fmt::format("#{}", raw(member.account_id)) : member.login},
      ", ");
}

}  // namespace

std::string birth_year_caption(const api::MemberDetails& details) {
  return details.birth_year == 0 ? "" : std::to_string(details.birth_year);
}

std::string chess_rating_caption(const api::MemberDetails& details) {
  return details.chess_rating == 0 ? "" : number_caption(details.chess_rating);
}

std::string details_caption(const api::MemberDetails& details) {
  return known_parts(
      {details.birth_year == 0 ? "" : tr("Born in {}", details.birth_year),
       sex_caption(details.sex),
       details.chess_rating == 0 ? "" : tr("Chess rating: {}", chess_rating_caption(details)),
       details.mail},
      " · ");
}

std::string member_caption(const api::Account& member) {
  return fmt::format("{} ({})", member.name, full_remark(member));
}

std::vector<std::string> member_remarks(const std::vector<api::Account>& members) {
  const auto looks = [](const api::Account& member) {
    return std::pair(fold_accents(member.name), fold_accents(member.club));
  };
  std::map<std::pair<std::string, std::string>, int> alike;
  for (const api::Account& member : members) ++alike[looks(member)];
  std::vector<std::string> remarks;
  remarks.reserve(members.size());
  for (const api::Account& member : members)
    remarks.push_back(alike[looks(member)] > 1 ? full_remark(member) : member.club);
  return remarks;
}

std::vector<std::string> member_options(const std::vector<api::Account>& members) {
  std::vector<std::string> options = member_remarks(members);
  for (std::size_t at = 0; at < members.size(); ++at)
    options[at] = members[at].name + (options[at].empty() ? "" : " (" + options[at] + ")");
  return options;
}

int parse_birth_year(std::string_view text) {
  std::string digits = tidy_text(text);
  if (digits.empty()) return 0;
  // Hungarians end a year with a dot.
  if (digits.ends_with('.')) digits.pop_back();
  const std::optional<int> year = to_number<int>(digits);
  if (year && *year >= 1000 && digits.size() == 4) return *year;
  throw Error(Cause::BadInput,
              tr("\"{}\" is not a year of birth. Write four digits, such as 1987.", text));
}

api::UpdateMemberDetailsRequest details_change(const api::Account& member,
                                               const api::MemberDetails& wanted) {
  const api::MemberDetails& known = member.details;
  api::UpdateMemberDetailsRequest request{.account_id = member.account_id};
  if (wanted.birth_year != known.birth_year) request.birth_year = wanted.birth_year;
  if (wanted.sex != known.sex) request.sex = wanted.sex;
  if (wanted.mail != known.mail) request.mail = wanted.mail;
  // A form shows a rating rounded.
  if (chess_rating_caption(wanted) != chess_rating_caption(known))
    request.chess_rating = wanted.chess_rating;
  return request;
}

api::UpdateMemberDetailsRequest details_addition(const api::Account& member,
                                                 const api::MemberDetails& more) {
  const api::MemberDetails& known = member.details;
  api::UpdateMemberDetailsRequest request = details_change(member, more);
  if (known.birth_year != 0) request.birth_year.reset();
  if (known.sex != api::Sex::Unspecified) request.sex.reset();
  if (!known.mail.empty()) request.mail.reset();
  if (known.chess_rating != 0) request.chess_rating.reset();
  return request;
}

std::vector<std::string> merge_effects(const api::Account& duplicate,
                                       const api::MergeAccountsResponse& preview) {
  std::vector<std::string> sentences{
      tr("Stays: {}", member_caption(preview.account)),
      tr("Leaves the lists: {}", member_caption(duplicate)),
      tr("Championships that come over: {0}. Games: {1}.", preview.championships, preview.games)};
  sentences.insert(sentences.end(), preview.notes.begin(), preview.notes.end());
  return sentences;
}

}  // namespace sakkok::client
