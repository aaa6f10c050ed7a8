#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "api/accounts.h"
#include "api/club.h"
#include "documents/formats.h"

// A slip of paper for each new member, with all that he needs for his first login.
namespace sakkok {

// In the simple HTML that the window's printing understands.
std::string printable_slips(std::span<const api::LoginSlip> slips, const api::ClubInfo& club);

// HTML is a page to cut up; the other formats are a table, for a mail merge. Only its owner can
// read the file.
void export_slips(std::span<const api::LoginSlip> slips, const api::ClubInfo& club,
                  ExportFormat format, const std::filesystem::path& path);

}  // namespace sakkok
