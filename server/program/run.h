#pragma once

#include <functional>
#include <string>

#include "server/program/options.h"
#include "server/runtime/stop_signal.h"

namespace sakkok::server {

struct ReadyServer {
  std::string invitation;
  // Empty once the club has its administrator.
  std::string setup_code;
  // Waits until the server has done all that is due. Valid until it stops serving.
  std::function<void()> wait_until_idle;
  std::function<int()> count_waiting_jobs;
  // Empty unless the web pages are served.
  std::string web_address;
};

// Serves the club until the signal is raised. With a database that another server writes to, it
// stands by until that one is gone. After a restore through the API it starts anew, and calls
// `on_ready` again. Throws an Error when it cannot start or go on.
void run_server(const ServerOptions& options, StopSignal& stop,
                const std::function<void(const ReadyServer&)>& on_ready);

}  // namespace sakkok::server
