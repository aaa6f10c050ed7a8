#include "server/site/page.h"

namespace sakkok::server {

std::string Page::link(PageKind kind, std::int64_t number) {
  const std::string& path = file.links.emplace_back(
      PageAddress{address.language, address.championship, kind, number}.path());
  return path.substr(path.rfind('/') + 1);
}

Html Page::menu_item(const std::string& caption, PageKind kind, std::int64_t number, bool is_here) {
  return html(R"(<a href="{}"{}>{}</a>)", link(kind, number),
              is_here ? html(R"( aria-current="page")") : Html(), caption);
}

Html Page::parts_menu(std::size_t parts) {
  if (parts < 2) return {};
  Html items;
  for (std::int64_t part = 0; part < static_cast<std::int64_t>(parts); ++part)
    items += menu_item(std::to_string(part + 1), address.kind, part, part == address.number);
  return html(R"(<nav class="parts">{}</nav>)", items);
}

std::optional<Html> Page::part_of(const HtmlTable& table) {
  constexpr std::size_t kPartBytes = 100'000;
  std::vector<std::size_t> starts{0};
  for (std::size_t row = 0, bytes = 0; row < table.rows.size(); ++row) {
    const std::size_t size = table.rows[row].markup.size();
    if ((bytes += size) <= kPartBytes) continue;
    starts.push_back(row);
    bytes = size;
  }
  if (address.number >= std::ssize(starts)) return std::nullopt;
  const Html menu = parts_menu(starts.size());
  starts.push_back(table.rows.size());
  return table.with_rows(starts[address.number], starts[address.number + 1]) + menu;
}

}  // namespace sakkok::server
