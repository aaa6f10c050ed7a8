#pragma once

#include <filesystem>
#include <string>
#include <thread>

#include "server/rpc/context.h"
#include "server/runtime/stop_signal.h"

namespace sakkok::server {

// The Pc service. It also keeps the PC awake.
class PcService {
 public:
  // `listen` is HOST:PORT, with the port that the server really has.
  PcService(const Context& context, const std::filesystem::path& data_folder,
            const std::string& listen);
  ~PcService() { stop_.raise(); }

 private:
  void watch_over_sleep(const Sessions& sessions);

  StopSignal stop_;
  std::jthread watcher_;
};

}  // namespace sakkok::server
