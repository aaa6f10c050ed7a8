#include "documents/slips.h"

#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/time_zone.h"

namespace sakkok {

Report slips_report(std::span<const api::LoginSlip> slips, const api::ClubInfo& club) {
  ReportTable table{.key = "slips",
                    .title = tr("Login slips"),
                    .columns = {{"name", tr("Name")},
                                {"login", tr("Login")},
                                {"code", tr("One-time code")},
                                {"expiry", tr("Good until")},
                                {"invitation", tr("Invitation")}}};
  LoginSlips sheets{.invitation = club.invitation};
  for (const api::LoginSlip& slip : slips) {
    const std::string expiry = format_local_time(slip.expiry_time, club.time_zone);
    table.rows.push_back(
        {slip.account.name, slip.account.login, slip.code, expiry, club.invitation});
    sheets.slips.push_back({slip.account.name, slip.account.login, slip.code, expiry});
  }
  return {.title = club.name,
          .tables = {table},
          .parts = {sheets},
          .subject = table.title,
          .club = club.name};
}

Report phone_slips_report(const api::PersonalLinks& links, const std::string& championship) {
  ReportTable table{.key = "links",
                    .title = tr("Phone slips"),
                    .columns = {{"name", tr("Name")}, {"address", tr("Personal link")}}};
  PhoneSlips sheets;
  for (const api::PersonalLink& link : links.links) {
    table.rows.push_back({link.person.name, link.address});
    sheets.slips.push_back({link.person.name, link.address});
  }
  return {.title = championship, .tables = {table}, .parts = {sheets}, .subject = table.title};
}

void export_slips(std::span<const api::LoginSlip> slips, const api::ClubInfo& club,
                  ExportFormat format, const std::filesystem::path& path) {
  write_file(path, render_report(slips_report(slips, club), format), Readers::OwnerOnly);
}

}  // namespace sakkok
