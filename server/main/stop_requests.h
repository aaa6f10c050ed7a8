#pragma once

#include "server/program/run.h"

namespace sakkok::server {

// Raises the signal on Ctrl+C, and when the system asks the process to end. Call it before any
// thread is started. The signal must live as long as the process.
void stop_on_request(StopSignal& stop);

}  // namespace sakkok::server
