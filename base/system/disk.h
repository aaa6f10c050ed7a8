#pragma once

#include <filesystem>

// For files and folders that are built under one name and then given another.
namespace sakkok {

// With the folders above it, unless it is there. Throws an Error that names it.
void create_folder(const std::filesystem::path& folder);

// Waits until a file that has been written and closed is on the disk. Throws an Error otherwise.
void flush_file(const std::filesystem::path& path);

// Renames a file or a folder in a way that outlasts a power cut. A file that is there is replaced.
// On Windows it waits for a virus scanner to let go. Throws an Error that names both.
void move_path(const std::filesystem::path& from, const std::filesystem::path& to);

// Removes what it can of a draft, which a killed program's child may still be writing to.
void discard_path(const std::filesystem::path& path);

// The same for all in the folder whose names begin so.
void discard_drafts(const std::filesystem::path& folder, std::string_view prefix);

}  // namespace sakkok
