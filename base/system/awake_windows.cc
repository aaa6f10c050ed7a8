#include "base/system/awake.h"
#include "base/system/win32.h"

namespace sakkok {

// Closing the handle ends its requests.
std::shared_ptr<void> stay_awake(Awake what, const std::string& reason) {
  std::wstring text = win32::to_wide(reason);
  REASON_CONTEXT context{.Version = POWER_REQUEST_CONTEXT_VERSION,
                         .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING};
  context.Reason.SimpleReasonString = text.data();
  win32::Handle request = win32::own(PowerCreateRequest(&context));
  if (!request) return nullptr;
  PowerSetRequest(request.get(), PowerRequestSystemRequired);
  // Modern Standby would halt the program once the display is off.
  PowerSetRequest(request.get(), PowerRequestExecutionRequired);
  if (what == Awake::MachineAndDisplay) PowerSetRequest(request.get(), PowerRequestDisplayRequired);
  return request;
}

}  // namespace sakkok
