#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "api/accounts.h"
#include "api/club.h"
#include "api/web.h"
#include "documents/formats.h"

// A slip of paper for each new member, with all that he needs for his first login.
namespace sakkok {

// On paper and as a web page it is sheets to cut up. Otherwise it is a table, for a mail merge.
Report slips_report(std::span<const api::LoginSlip> slips, const api::ClubInfo& club);

// The same for a championship's personal links.
Report phone_slips_report(const api::PersonalLinks& links, const std::string& championship);

// Only its owner can read the file.
void export_slips(std::span<const api::LoginSlip> slips, const api::ClubInfo& club,
                  ExportFormat format, const std::filesystem::path& path);

}  // namespace sakkok
