#pragma once

#include <filesystem>
#include <string>

// Any user may make a folder in C:\ or in ProgramData. An owner can always get his rights back, so
// nothing of his may lie where the service takes its programs or its settings from.
namespace sakkok::setup {

// Throws an Error whose text is the first file or folder that no administrator made.
void require_trusted(const std::filesystem::path& folder);

// Afterwards the folder is there with these rights, in SDDL, and all in it is trusted.
void claim_folder(const std::filesystem::path& folder, const std::wstring& rights);

}  // namespace sakkok::setup
