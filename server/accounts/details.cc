#include "server/accounts/details.h"

#include <cmath>

#include "base/error.h"
#include "base/mail_address.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

constexpr int kEarliestBirthYear = 1900;
constexpr std::size_t kLongestMail = 254;

void check_birth_year(int year, WallTime now) {
  const std::chrono::year_month_day today(std::chrono::floor<std::chrono::days>(now));
  const int this_year = static_cast<int>(today.year());
  if (year != 0 && (year < kEarliestBirthYear || year > this_year)) {
    throw Error(Cause::BadInput, tr("The year of birth must be from {0} to {1}, and not {2}.",
                                    kEarliestBirthYear, this_year, year));
  }
}

std::string checked_mail(std::string_view text) {
  std::string mail = optional_line(text, tr("Mail address"), kLongestMail);
  if (mail.empty()) return mail;
  if (!is_mail_address(mail)) {
    throw Error(Cause::BadInput,
                tr("\"{}\" is not a mail address. One looks like anna@example.org.", mail));
  }
  const std::size_t domain = mail.find('@');
  return mail.substr(0, domain) + fold_case(mail.substr(domain));
}

}  // namespace

api::MemberDetails checked_details(api::MemberDetails details, WallTime now) {
  check_birth_year(details.birth_year, now);
  if (details.sex < api::Sex::Unspecified || details.sex > api::Sex::Male)
    throw Error(Cause::BadInput, tr("The sex must be female or male, or be left out."));
  details.mail = checked_mail(details.mail);
  if (!std::isfinite(details.chess_rating) || details.chess_rating < 0)
    throw Error(Cause::BadInput, tr("A rating cannot be negative."));
  return details;
}

api::MemberDetails completed(api::MemberDetails known, const api::MemberDetails& more) {
  if (known.birth_year == 0) known.birth_year = more.birth_year;
  if (known.sex == api::Sex::Unspecified) known.sex = more.sex;
  if (known.mail.empty()) known.mail = more.mail;
  if (known.chess_rating == 0) known.chess_rating = more.chess_rating;
  return known;
}

}  // namespace sakkok::server
