#include "documents/slips.h"

#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/writers.h"

namespace sakkok {
namespace {

// Paper does not wrap a word. The parser passes over the line ends.
std::string invitation_html(std::string_view invitation) {
  constexpr std::size_t kLineLength = 96;
  std::string html;
  while (invitation.size() > kLineLength) {
    const std::size_t end =
        std::min(invitation.find_last_of(",#", kLineLength - 1), kLineLength - 1) + 1;
    html += escape_html(invitation.substr(0, end)) + "<br>";
    invitation.remove_prefix(end);
  }
  return html + escape_html(invitation);
}

// The likeliest, and the last one, which is the server's name and outlasts a change of network.
std::string addresses_to_type(std::string_view invitation) {
  std::string addresses(invitation.substr(0, invitation.find("/#")));
  addresses.erase(0, addresses.rfind('/') + 1);
  if (const std::size_t comma = addresses.find(','); comma != std::string::npos)
    addresses.erase(comma, addresses.rfind(',') - comma);
  return addresses;
}

std::string slip_html(const api::LoginSlip& slip, const api::ClubInfo& club) {
  const auto line = [](const std::string& label, const std::string& value) {
    return fmt::format(
        R"(<tr><td width="20%">{}</td><td><font size="4"><tt><b>{}</b></tt></font></td></tr>)",
        escape_html(label), escape_html(value));
  };
  const auto across = [](const std::string& html) {
    return R"(<tr><td colspan="2">)" + html + "</td></tr>";
  };
  const std::string advice =
      tr("Start Sakkok, enter the invitation, and log in with the one-time code. You then choose "
         "a password of your own. The code is good until {}. Show it to nobody.",
         format_local_time(slip.expiry_time, club.time_zone));
  return R"(<table class="slip" width="100%">)" +
         across(fmt::format("<big><b>{}</b></big> &nbsp; {}", escape_html(slip.account.name),
                            escape_html(club.name))) +
         across(escape_html(tr("Invitation (if you must type, {} is enough):",
                               addresses_to_type(club.invitation))) +
                "<br><tt>" + invitation_html(club.invitation) + "</tt>") +
         line(tr("Login"), slip.account.login) + line(tr("One-time code"), slip.code) +
         across("<small>" + escape_html(advice) + "</small>") + "</table><hr>\n";
}

Report slips_report(std::span<const api::LoginSlip> slips, const api::ClubInfo& club) {
  ReportTable table{.key = "slips",
                    .title = tr("Login slips"),
                    .columns = {{"name", tr("Name")},
                                {"login", tr("Login")},
                                {"code", tr("One-time code")},
                                {"expiry", tr("Good until")},
                                {"invitation", tr("Invitation")}}};
  for (const api::LoginSlip& slip : slips) {
    table.rows.push_back({slip.account.name, slip.account.login, slip.code,
                          format_local_time(slip.expiry_time, club.time_zone), club.invitation});
  }
  return {.title = club.name, .tables = {table}};
}

}  // namespace

std::string printable_slips(std::span<const api::LoginSlip> slips, const api::ClubInfo& club) {
  constexpr std::size_t kSlipsOnAPage = 5;
  std::string html;
  for (std::size_t index = 0; index < slips.size(); ++index) {
    if (index > 0 && index % kSlipsOnAPage == 0) {
      html += R"(<div style="page-break-before:always"></div>)";
    }
    html += slip_html(slips[index], club);
  }
  return html;
}

void export_slips(std::span<const api::LoginSlip> slips, const api::ClubInfo& club,
                  ExportFormat format, const std::filesystem::path& path) {
  write_file(path,
             format == ExportFormat::Html
                 ? html_page(tr("Login slips"), printable_slips(slips, club))
                 : render_report(slips_report(slips, club), format),
             Readers::OwnerOnly);
}

}  // namespace sakkok
