#include <algorithm>

#include "base/translate.h"
#include "documents/paper/parts.h"

namespace sakkok::paper {
namespace {

using namespace drawing;

// At a comma or before the fingerprint, where a reader would not take the break for a hyphen's.
std::vector<std::string> invitation_lines(std::string_view invitation) {
  constexpr std::size_t kLineLength = 100;
  std::vector<std::string> lines;
  while (invitation.size() > kLineLength) {
    const std::size_t end =
        std::min(invitation.find_last_of(",#", kLineLength - 1), kLineLength - 1) + 1;
    lines.emplace_back(invitation.substr(0, end));
    invitation.remove_prefix(end);
  }
  lines.emplace_back(invitation);
  return lines;
}

// The likeliest, and the last one, which is the server's name and outlasts a change of network.
std::string addresses_to_type(std::string_view invitation) {
  std::string addresses(invitation.substr(0, invitation.find("/#")));
  addresses.erase(0, addresses.rfind('/') + 1);
  if (const std::size_t comma = addresses.find(','); comma != std::string::npos)
    addresses.erase(comma, addresses.rfind(',') - comma);
  return addresses;
}

}  // namespace

std::vector<Page> login_slip_pages(const LoginSlips& slips, const Report& report) {
  constexpr double kInvitationHeight = 30;
  TextBlock invitation{invitation_lines(slips.invitation), {8.5, Face::Mono}};
  invitation.style.size *= std::min(1.0, kInvitationHeight / invitation.height());
  return pages_of_slips(slips.slips.size(), 5, [&](Page& page, Area area, std::size_t index) {
    const LoginSlips::Slip& slip = slips.slips[index];
    Area head = area.take_top(24);
    write(page, report.club, head.take_right(170), {9, Face::Plain, kGreyInk, Align::Right});
    write(page, slip.name, head, {15, Face::Bold});
    write(page,
          tr("Invitation (if you must type, {} is enough):", addresses_to_type(slips.invitation)),
          area.take_top(14), {9});
    invitation.draw(page, area.take_top(kInvitationHeight));
    for (const auto& [label, value] :
         {std::pair(tr("Login"), slip.login), {tr("One-time code"), slip.code}}) {
      Area line = area.take_top(21);
      write(page, label, line.take_left(90), {10});
      write(page, value, line, {15, Face::Mono});
    }
    write(
        page,
        tr("Start Sakkok, enter the invitation, and log in with the one-time code. You then choose "
           "a password of your own. The code is good until {}. Show it to nobody.",
           slip.expiry),
        area, {.size = 8.5, .ink = kGreyInk});
  });
}

}  // namespace sakkok::paper
