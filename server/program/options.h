#pragma once

#include <filesystem>
#include <string>

#include "server/runtime/time_source.h"

namespace sakkok::server {

struct ServerOptions {
  std::filesystem::path data_folder;
  std::string listen = "127.0.0.1:7255";
  // Empty for a private cluster in the data folder.
  std::string database_url;
  bool daily_backups = true;
  // Null is the machine's own time.
  const TimeSource* time = nullptr;
  bool reflection = false;
  // HOST:PORT for the web pages. Empty leaves them to the club's settings.
  std::string web;
};

}  // namespace sakkok::server
