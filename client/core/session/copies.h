#pragma once

#include <filesystem>
#include <functional>

#include "api/club.h"
#include "client/core/net/connection.h"

// A copy is the whole club in one file. Each of these waits for the server, and throws Error.
namespace sakkok::client {

constexpr std::string_view kCopyExtension = ".sakkcopy";

using OnProgress = std::function<void(int percent)>;

// Afterwards the file is whole and on the disk, or it is as it was before.
api::PreparedCopy save_copy(Connection& connection, const std::filesystem::path& file,
                            const std::stop_token& stop = {}, const OnProgress& on_progress = {});

// A copy that the server has checked. Nothing has been changed yet.
struct SentCopy {
  std::string ticket;
  api::CopySummary summary;
};
// With the set-up code of a new server, or without one as an administrator.
SentCopy send_copy(Connection& connection, const std::filesystem::path& file,
                   const std::optional<std::string>& setup_code, const std::stop_token& stop = {},
                   const OnProgress& on_progress = {});

// Returns once the server is back, with the invitation that now leads to it.
Invitation restore_copy(const Invitation& server, const SentCopy& copy,
                        const std::stop_token& stop = {});

}  // namespace sakkok::client
