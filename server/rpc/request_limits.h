#pragma once

#include <chrono>
#include <cstddef>

// Each is well above real use. docs/operator.md lists them.
namespace sakkok::server::limits {

constexpr int kCallsPerSecond = 2000;   // of one member
constexpr std::size_t kStreams = 1000;  // of one member
constexpr std::size_t kRequestIdBytes = 128;

// In characters.
constexpr std::size_t kLogin = 64;
constexpr std::size_t kName = 120;
constexpr std::size_t kShortestPassword = 8;
constexpr std::size_t kPassword = 256;
constexpr std::size_t kText = 2000;  // a reason or an announcement
constexpr std::size_t kChatLine = 500;

constexpr int kChatLines = 500;           // of one member in one game
constexpr int kActionsBetweenMoves = 10;  // offers and answers of one player
constexpr int kFriendlyGames = 100;       // unfinished, and set up by one member
constexpr std::size_t kExportedGames = 100;

constexpr int kPageSize = 1000;

constexpr auto kSessionLife = std::chrono::days(30);
constexpr auto kCodeLife = std::chrono::days(60);
constexpr auto kMailMemory = std::chrono::days(30);  // of a mail that is sent or given up
// How long a repeated request gets its first answer, and a watcher the notices that he missed.
constexpr auto kRetryWindow = std::chrono::days(7);

}  // namespace sakkok::server::limits
