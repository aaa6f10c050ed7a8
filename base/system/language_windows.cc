#include "base/system/language.h"
#include "base/system/win32.h"

namespace sakkok {

Language system_language() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_HUNGARIAN ? Language::Hungarian
                                                                     : Language::English;
}

}  // namespace sakkok
