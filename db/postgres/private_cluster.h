#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/system/process.h"

namespace sakkok::db {

// A PostgreSQL of the club's own, in one folder. It listens on a free port of 127.0.0.1, behind a
// random password that only the folder's owner can read.
class PrivateCluster {
 public:
  explicit PrivateCluster(const std::filesystem::path& folder);

  bool exists() const;
  bool running() const;
  // The version of PostgreSQL that made it. 0 if it does not say.
  int major_version() const;

  void create();

  // Creates the cluster if need be. One that a killed server left running is taken up as it is.
  // Port 0 is any free one.
  void start(int port = 0);

  // Immediate is PostgreSQL's own word for a stop without a checkpoint, as in a power cut.
  enum class Stop { Clean, Immediate };
  void stop(Stop how = Stop::Clean);

  // Of the running cluster. It holds the password.
  std::string url() const;

 private:
  bool await_readiness() const;
  Outcome control(std::vector<std::string> arguments) const;
  // A file of the folder, as PostgreSQL's programs reach it.
  std::string seen(std::string_view name) const;

  std::filesystem::path folder_;
};

}  // namespace sakkok::db
