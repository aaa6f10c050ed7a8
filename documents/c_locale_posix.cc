#include <clocale>

#include "documents/c_locale.h"

namespace sakkok {

void with_c_locale(const std::function<void()>& work) {
  static const auto plain = newlocale(LC_ALL_MASK, "C", nullptr);
  const auto users = uselocale(plain);
  work();
  uselocale(users);
}

}  // namespace sakkok
