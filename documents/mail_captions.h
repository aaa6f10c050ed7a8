#pragma once

#include <array>
#include <string>

#include "api/mail.h"
#include "base/translate.h"

namespace sakkok {

// Those that a member can stop.
inline constexpr std::array kOptionalMails{api::MailKind::YourMove, api::MailKind::Deadline,
                                           api::MailKind::Round, api::MailKind::Ruling};

inline std::string mail_kind_caption(api::MailKind kind) {
  switch (kind) {
    case api::MailKind::LoginSlip: return tr("A login slip");
    case api::MailKind::YourMove: return tr("Your move in a correspondence game");
    case api::MailKind::Deadline: return tr("The time for a move is running out");
    case api::MailKind::Round: return tr("A round's seating is published");
    case api::MailKind::Ruling: return tr("A ruling that concerns you");
    case api::MailKind::Unspecified: break;
  }
  return {};
}

inline api::MailSlipsRequest slips_to_mail(const auto& slips) {
  api::MailSlipsRequest request;
  for (const auto& slip : slips) {
    if (!slip.code.empty()) request.slips.push_back({slip.account.account_id, slip.code});
  }
  return request;
}

inline std::string mailed_slips_caption(const api::MailSlipsResponse& answer) {
  return tr("Slips on their way by mail: {0}. Members without a mail address: {1}.", answer.queued,
            answer.without_address.size());
}

}  // namespace sakkok
