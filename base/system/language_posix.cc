#include <cstdlib>

#include "base/system/language.h"

namespace sakkok {

Language system_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return language_from_tag(value);
  }
  return Language::English;
}

}  // namespace sakkok
