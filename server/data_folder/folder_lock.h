#pragma once

#include <filesystem>
#include <memory>

namespace sakkok::server {

// Keeps other servers out of the folder while the handle lives. Null when another has it.
std::shared_ptr<void> try_lock_folder(const std::filesystem::path& folder);

// Creates the folder and locks it, or throws an Error.
std::shared_ptr<void> claim_data_folder(const std::filesystem::path& folder);

}  // namespace sakkok::server
