#include "server/site/assets.h"

#include <algorithm>
#include <span>

#include "base/embedded_file.h"
#include "documents/html_table.h"
#include "server/site/board_picture.h"

namespace sakkok {
std::span<const EmbeddedFile> site_files();
std::span<const EmbeddedFile> site_icon();
}  // namespace sakkok

namespace sakkok::server {
namespace {

std::map<std::string, WebFile, std::less<>> make_assets() {
  constexpr std::string_view kCss = "text/css; charset=utf-8";
  constexpr std::string_view kSvg = "image/svg+xml";
  const auto embedded = [](std::string_view name) {
    return std::string(std::ranges::find(site_files(), name, &EmbeddedFile::name)->content);
  };
  std::map<std::string, WebFile, std::less<>> assets{
      {"icon.svg", {kSvg, std::string(site_icon().front().content)}},
      {"site.css", {kCss, embedded("site.css") + styles_of_marks()}},
      {"site.js", {"text/javascript; charset=utf-8", embedded("site.js")}},
      {"boards.css", {kCss, board_styles()}}};
  for (auto& [path, svg] : board_pictures()) {
    assets["boards.css"].links.push_back(path);
    assets[path] = {kSvg, std::move(svg)};
  }
  return assets;
}

}  // namespace

const std::map<std::string, WebFile, std::less<>>& site_assets() {
  static const auto kAssets = make_assets();
  return kAssets;
}

}  // namespace sakkok::server
