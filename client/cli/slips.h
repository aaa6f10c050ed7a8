#pragma once

#include "client/cli/context.h"
#include "documents/formats.h"

namespace sakkok::cli {

constexpr Parameter kSlipsFile{
    "[--slips FILE]", "Write the codes as slips to print (.pdf or .html), or as .xlsx or .csv"};

constexpr Parameter kMailSlips{"[--mail-slips]",
                               "Also mail each code to its member, if he has an address"};

// Throws an Error also when its folder is missing.
ExportFormat format_of_new_file(const std::filesystem::path& path);

// Before codes are made, as the server tells each only once.
void check_slips_file(const Context& context);

// Writes the file, or else prints the codes. With --json they are in the caller's answer.
void hand_out_slips(Context& context, const std::vector<api::LoginSlip>& slips);

}  // namespace sakkok::cli
