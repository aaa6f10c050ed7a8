#include "server/site/frame.h"

#include "base/translate.h"

namespace sakkok::server {
namespace {

Html page_header(const Frame& frame) {
  const std::string club = frame.club.empty() ? "Sakkok" : frame.club;
  Html header = frame.home.empty() ? html("<span>{}</span>", club)
                                   : html(R"(<a href="{}">{}</a>)", frame.home, club);
  if (!frame.translation.empty()) {
    const bool is_english = current_language() == Language::English;
    header += html(R"(<a href="{}" lang="{}" id="translation">{}</a>)", frame.translation,
                   is_english ? "hu" : "en", is_english ? "Magyar" : "English");
  }
  return header;
}

}  // namespace

std::string framed(const Frame& frame, const Html& main) {
  const Html board_styles = frame.has_boards
                                ? html(R"(<link rel="stylesheet" href="{}boards.css">)", frame.root)
                                : Html();
  return html(R"(<!DOCTYPE html>
<html lang="{0}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{1}</title>
<link rel="icon" href="{2}icon.svg">
<link rel="stylesheet" href="{2}site.css">{3}
<script src="{2}site.js" defer></script>
</head>
<body{4}>
<header>{5}</header>
<p id="offline" role="status" hidden>{6}</p>
<main>
{7}</main>
<footer>{8}</footer>
</body>
</html>
)",
              language_tag(current_language()), frame.title, frame.root, board_styles,
              frame.delivery == Delivery::Served ? " data-live" : "", page_header(frame),
              tr("The club's server does not answer. This page keeps trying."), main,
              tr("Made with Sakkok. The games were invented by Nagy Sándor."))
      .markup;
}

std::string message_page(const std::string& root, const std::string& message,
                         const std::string& way_back) {
  Html main = html(R"(<p class="message" role="alert">{}</p>)", message);
  if (!way_back.empty()) main += html(R"(<p><a href="{}">{}</a></p>)", way_back, tr("Go back"));
  return framed({.title = "Sakkok", .root = root}, main);
}

}  // namespace sakkok::server
