#pragma once

#include <unordered_map>

#include "api/accounts.h"

// Whether somebody who is about to be created is a member already. Nothing here decides that: it
// finds whom to ask about.
namespace sakkok::server {

class SimilarMembers {
 public:
  // The members must outlive it. Anonymous ones are never found.
  explicit SimilarMembers(const std::vector<api::Account>& members);

  // The likeliest first, and at most kMost. A member is found
  //   - in any club, if the names differ only in accents, case, punctuation, titles and the order
  //     of their words: "Szücs, Éva" and "dr. Szűcs Éva";
  //   - if the clubs may be one and the sexes do not differ, also with one slip of the pen, an
  //     initial, or one given name more or less.
  // One whose year of birth is known to be another is somebody else.
  std::vector<const api::Account*> find(std::string_view name, std::string_view club,
                                        const api::MemberDetails& details = {}) const;
  static constexpr std::size_t kMost = 8;

 private:
  // A member's name without one of its words.
  struct Shortened {
    const api::Account* member;
    std::string left_out;
  };
  std::unordered_map<std::string, std::vector<const api::Account*>> by_name_;
  std::unordered_map<std::string, std::vector<Shortened>> by_shortened_name_;
};

// "DSE", "Debreceni SE", "Debreceni Sakk Egyesület" and "Debrecen" may be one club, and an empty
// one may be any.
bool may_be_one_club(std::string_view left, std::string_view right);

// Their names or clubs are written differently, or they differ in their year of birth, sex or mail
// address. One that only one of them has does for that. A login does not, as no list shows it to
// everybody, and neither does a rating, which changes.
bool can_tell_apart(const api::Account& left, const api::Account& right);

}  // namespace sakkok::server
