#include "client/cli/sorted_list.h"

#include <fmt/format.h>

namespace sakkok::cli {

std::size_t sorting_column(const Context& context, const std::vector<std::string_view>& keys) {
  const std::string wanted = context.find<std::string>("--sort").value_or("name");
  const auto found = std::ranges::find(keys, wanted);
  if (found == keys.end()) refuse_value("--sort", wanted, fmt::to_string(fmt::join(keys, ", ")));
  return found - keys.begin();
}

}  // namespace sakkok::cli
