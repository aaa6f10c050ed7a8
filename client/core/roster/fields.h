#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/translate.h"

namespace sakkok::client {

// What a column of a roster holds. The parts of a name are joined in this order.
enum class RosterField {
  Unread,
  NamePrefix,
  FamilyName,
  Name,
  GivenName,
  Club,
  Rating,
  Pair,     // a word that partners share, or the name of a player of another row
  Partner,  // a second player in the same row
  Login,
  BirthYear,
  Sex,
  Mail,
};

struct RosterFieldWords {
  RosterField field;
  std::string_view keyword;  // sakkctl's
  std::string_view caption;
};

// In the order in which they are offered.
constexpr auto kRosterFields = std::to_array<RosterFieldWords>({
    {RosterField::Unread, "none", tr_later("not read")},
    {RosterField::Name, "name", tr_later("Name")},
    {RosterField::FamilyName, "family-name", tr_later("Family name")},
    {RosterField::GivenName, "given-name", tr_later("Given name")},
    {RosterField::NamePrefix, "prefix", tr_later("Prefix, such as dr.")},
    {RosterField::Club, "club", tr_later("Club")},
    {RosterField::Rating, "rating", tr_later("Rating")},
    {RosterField::Pair, "pair", tr_later("Pair")},
    {RosterField::Partner, "partner", tr_later("Second player")},
    {RosterField::Login, "login", tr_later("Login")},
    {RosterField::BirthYear, "birth-year", tr_later("Year of birth")},
    {RosterField::Sex, "sex", tr_later("Sex")},
    {RosterField::Mail, "mail", tr_later("Mail address")},
});

constexpr std::size_t field_index(RosterField field) {
  std::size_t index = 0;
  while (kRosterFields.at(index).field != field) ++index;
  return index;
}

inline std::string field_caption(RosterField field) {
  return tr(kRosterFields.at(field_index(field)).caption);
}

constexpr bool is_name_part(RosterField field) {
  return field >= RosterField::NamePrefix && field <= RosterField::GivenName;
}

// Somebody may have two given names, but one club.
constexpr bool may_fill_several_columns(RosterField field) {
  return field == RosterField::Unread || (is_name_part(field) && field != RosterField::Name);
}

}  // namespace sakkok::client
