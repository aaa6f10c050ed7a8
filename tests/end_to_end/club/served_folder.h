#pragma once

#include "api/club.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::end_to_end {

// What a restore must bring back together, as a client sees it.
struct SeenClub {
  std::string fingerprint;
  std::string name;
  std::vector<api::Account> members;

  bool operator==(const SeenClub&) const = default;
  friend void PrintTo(const SeenClub& club, std::ostream* out) {
    *out << club.name << ", " << club.members.size() << " members, " << club.fingerprint;
  }
};

// Logs in as "admin".
SeenClub look_at(const Invitation& server);

// The shipped server on a free port. It is killed with this object, and leaves its cluster running.
class ServedFolder {
 public:
  // `command` is a server_command() without --listen.
  explicit ServedFolder(Command command);
  explicit ServedFolder(const ClubFolder& folder)
      : ServedFolder(server_command(folder.path(), {})) {}

  const Invitation& invitation() const { return invitation_; }
  SeenClub look() const { return look_at(invitation_); }
  void stop();

 private:
  TemporaryFolder logs_;
  ChildProcess server_;
  Invitation invitation_;
};

// The first line that a command prints, which must succeed.
std::string first_line(const Outcome& outcome);

std::vector<std::string> names_in(const std::filesystem::path& folder);

}  // namespace sakkok::end_to_end
