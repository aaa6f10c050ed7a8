#include "server/championships/roster_matching.h"

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "server/accounts/details.h"
#include "server/accounts/similar.h"

namespace sakkok::server {
namespace {

using MemberList = std::vector<const api::Account*>;

[[noreturn]] void refuse_row(const api::RosterRow& row, const std::string& cause) {
  throw Error(Cause::BadInput, tr("Row {0}: {1}", row.row, cause));
}

// A roster's "Bodzás, Ernő" comes as "Bodzás Ernő", but a member may have been stored with the
// comma.
std::string without_commas(std::string name) {
  std::ranges::replace(name, ',', ' ');
  return name;
}

bool details_contradict(const api::MemberDetails& left, const api::MemberDetails& right) {
  return known_to_differ(left.birth_year, right.birth_year) || known_to_differ(left.sex, right.sex);
}

bool same_text(std::string_view left, std::string_view right) {
  return !left.empty() && fold_case(left) == fold_case(right);
}

// How much speaks for a member of the row's name. 0 if he is somebody else: namesakes of two
// different clubs are two people, but where a club is missing they may be one.
int row_agreement(const api::RosterRow& row, const api::Account& member) {
  const bool same_club = same_text(row.club, member.club);
  if (details_contradict(row.details, member.details) ||
      (!same_club && !row.club.empty() && !member.club.empty())) {
    return 0;
  }
  const bool same_year =
      row.details.birth_year != 0 && row.details.birth_year == member.details.birth_year;
  return 1 + (same_club ? 4 : 0) + (same_year ? 2 : 0) +
         (same_text(row.details.mail, member.details.mail) ? 1 : 0);
}

class RosterMatcher {
 public:
  RosterMatcher(const std::vector<api::RosterRow>& rows, const std::vector<api::Account>& members,
                bool can_ask)
      : rows_(rows), can_ask_(can_ask), similar_(members), matches_(rows.size()) {
    for (const api::Account& member : members) {
      by_id_[member.account_id] = &member;
      by_login_[member.login] = &member;
      const std::string name = fold_case(member.name);
      by_name_[name].push_back(&member);
      if (name.find(',') != std::string::npos)
        by_name_[fold_case(without_commas(name))].push_back(&member);
    }
  }

  std::vector<RowMatch> match() && {
    refuse_repeated_rows();
    for (std::size_t index = 0; index < rows_.size(); ++index) take_named_member(index);
    for (std::size_t index = 0; index < rows_.size(); ++index) claim_by_name(index);
    for (const auto& [member, claims] : claims_) settle(member, claims);
    for (std::size_t index = 0; index < rows_.size(); ++index) find_similar(index);
    return std::move(matches_);
  }

 private:
  [[noreturn]] void refuse_twice(std::size_t one, std::size_t other) const {
    const api::RosterRow& later = rows_[std::max(one, other)];
    refuse_row(later, tr("{0} is in row {1} too.", later.name, rows_[std::min(one, other)].row));
  }

  void refuse_repeated_rows() const {
    std::map<std::string, std::size_t> first_rows;
    for (std::size_t index = 0; const api::RosterRow& row : rows_) {
      const std::string identity = fold_case(fmt::format(
          "{}|{}|{}|{}|{}|{}|{}", tidy_text(row.name), tidy_text(row.club), row.login,
          row.details.birth_year, raw(row.details.sex), row.details.mail, raw(row.account_id)));
      if (const auto [earlier, is_first] = first_rows.emplace(identity, index); !is_first)
        refuse_twice(earlier->second, index);
      ++index;
    }
  }

  void take(std::size_t index, const api::Account* member) {
    if (const auto [earlier, is_first] = taken_.emplace(member, index); !is_first)
      refuse_twice(earlier->second, index);
    matches_[index].member = member;
  }

  void take_named_member(std::size_t index) {
    const api::RosterRow& row = rows_[index];
    if (row.account_id != AccountId{}) {
      if (row.new_member)
        refuse_row(row, tr("{} cannot be both a member and somebody new.", row.name));
      const auto found = by_id_.find(row.account_id);
      if (found == by_id_.end())
        refuse_row(row, tr("no member has the number {}.", raw(row.account_id)));
      return take(index, found->second);
    }
    const auto found = by_login_.find(fold_case(row.login));
    if (row.new_member || row.login.empty() || found == by_login_.end()) return;
    if (fold_accents(without_commas(found->second->name)) !=
        fold_accents(without_commas(row.name))) {
      refuse_row(row, tr("the login \"{0}\" belongs to {1}, not to {2}.", row.login,
                         found->second->name, row.name));
    }
    take(index, found->second);
  }

  const MemberList& namesakes_of(const api::RosterRow& row) {
    return by_name_[fold_case(row.name)];
  }

  void claim_by_name(std::size_t index) {
    const api::RosterRow& row = rows_[index];
    if (is_answered(row) || !row.login.empty()) return;
    MemberList best;
    int most = 1;
    for (const api::Account* member : namesakes_of(row)) {
      const int agreement = row_agreement(row, *member);
      if (agreement > most) best.clear();
      if (agreement >= most) best.push_back(member);
      most = std::max(most, agreement);
    }
    if (best.size() > 1)
      std::erase_if(best, [&](const api::Account* member) { return taken_.contains(member); });
    if (best.size() == 1) claims_[best.front()].push_back(index);
    if (best.size() > 1 && !can_ask_) {
      refuse_row(row,
                 tr("several members are named {}. Add a login column to tell which one this is.",
                    row.name));
    }
  }

  bool may_be_one_person(std::size_t one, std::size_t other) const {
    const api::MemberDetails& left = rows_[one].details;
    const api::MemberDetails& right = rows_[other].details;
    const bool mails_differ =
        !left.mail.empty() && !right.mail.empty() && !same_text(left.mail, right.mail);
    return !mails_differ && row_agreement(rows_[one], described_by(rows_[other])) > 0;
  }

  // Several namesakes of the roster may fit a member of whom little is known.
  void settle(const api::Account* member, std::vector<std::size_t> claims) {
    const auto agreement = [&](std::size_t index) { return row_agreement(rows_[index], *member); };
    std::ranges::stable_sort(claims, std::greater(), agreement);
    if (const auto owner = taken_.find(member); owner != taken_.end())
      claims.insert(claims.begin(), owner->second);
    for (std::size_t at = 1; at < claims.size(); ++at) {
      if (may_be_one_person(claims[0], claims[at])) refuse_twice(claims[0], claims[at]);
    }
    if (taken_.contains(member)) return;
    // Once one namesake is said to be new, the other is not thereby the member.
    const bool is_disputed = std::ranges::any_of(rows_, [&](const api::RosterRow& row) {
      return row.new_member && row.name == rows_[claims[0]].name &&
             row_agreement(row, *member) >= agreement(claims[0]);
    });
    if (is_disputed && can_ask_) return;
    if (claims.size() == 1 || agreement(claims[0]) > agreement(claims[1]))
      return take(claims[0], member);
    if (!can_ask_) {
      refuse_row(rows_[claims[1]], tr("this row and row {0} both fit the member {1}. Add a login "
                                      "column to tell which is he.",
                                      rows_[claims[0]].row, members_text({member})));
    }
  }

  void find_similar(std::size_t index) {
    const api::RosterRow& row = rows_[index];
    RowMatch& match = matches_[index];
    if (match.member != nullptr && !is_answered(row)) return;
    match.similar = similar_.find(row.name, row.club, row.details);
    for (const api::Account* namesake : namesakes_of(row)) {
      if (row.new_member && row.login.empty() && !can_tell_apart(described_by(row), *namesake)) {
        refuse_row(
            row,
            tr("nothing tells the new member from {}. Give a club, a year of birth or a login.",
               members_text({namesake})));
      }
      // Another year of birth in the same club may be a son, or a slip.
      if (may_be_one_club(row.club, namesake->club) &&
          std::ranges::count(match.similar, namesake) == 0)
        match.similar.push_back(namesake);
    }
    std::erase_if(match.similar, [&](const api::Account* member) {
      return member != match.member && taken_.contains(member);
    });
  }

  const std::vector<api::RosterRow>& rows_;
  bool can_ask_;
  SimilarMembers similar_;
  std::map<AccountId, const api::Account*> by_id_;
  std::map<std::string, const api::Account*> by_login_;
  std::map<std::string, MemberList> by_name_;
  // These hold indexes of rows.
  std::map<const api::Account*, std::vector<std::size_t>> claims_;
  std::map<const api::Account*, std::size_t> taken_;
  std::vector<RowMatch> matches_;
};

}  // namespace

std::vector<RowMatch> match_roster(const std::vector<api::RosterRow>& rows,
                                   const std::vector<api::Account>& members, bool can_ask) {
  return RosterMatcher(rows, members, can_ask).match();
}

bool is_answered(const api::RosterRow& row) {
  return row.new_member || row.account_id != AccountId{};
}

api::Account described_by(const api::RosterRow& row) {
  return {.login = row.login,
          .name = row.name,
          .club = row.club,
          .role = api::Role::Player,
          .details = row.details};
}

std::string members_text(const std::vector<const api::Account*>& members) {
  std::string text;
  for (const api::Account* member : members) {
    text += (text.empty() ? "" : ", ") + member->name + " (";
    if (!member->club.empty()) text += member->club + ", ";
    if (member->details.birth_year != 0) text += fmt::format("{}, ", member->details.birth_year);
    text += member->login + ")";
  }
  return text;
}

}  // namespace sakkok::server
