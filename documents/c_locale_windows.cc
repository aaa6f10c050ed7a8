#include <clocale>
#include <string>

#include "documents/c_locale.h"

namespace sakkok {

void with_c_locale(const std::function<void()>& work) {
  const int mode = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
  const std::string users = std::setlocale(LC_NUMERIC, nullptr);
  std::setlocale(LC_NUMERIC, "C");
  work();
  std::setlocale(LC_NUMERIC, users.c_str());
  if (mode != -1) _configthreadlocale(mode);
}

}  // namespace sakkok
