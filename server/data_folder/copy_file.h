#pragma once

#include <filesystem>

// A copy is a backup as one file: a ZIP archive of the folder's files.
namespace sakkok::server {

void pack_copy(const std::filesystem::path& backup, const std::filesystem::path& file);

// Makes the folder, and writes only the files that a backup has, whatever else the archive holds.
// Throws an Error if it is no archive, or a damaged one.
void unpack_copy(const std::filesystem::path& file, const std::filesystem::path& backup);

}  // namespace sakkok::server
