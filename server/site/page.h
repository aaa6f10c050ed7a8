// The pages of one public championship. Each function gives what stands below the menu, or nothing
// if there is no such page.
#pragma once

#include <optional>
#include <string>

#include "documents/html_table.h"
#include "documents/reports.h"
#include "server/runtime/transaction.h"
#include "server/site/page_address.h"
#include "server/site/web_file.h"

namespace sakkok::server {

// A page while it is made.
struct Page {
  Snapshot& snapshot;
  const ChampionshipData& data;
  PageAddress address;
  std::string search;  // a part of a name
  WebFile file;

  // The way to another page of the championship, which becomes one of the file's links.
  std::string link(PageKind kind, std::int64_t number = 0);
  Html menu_item(const std::string& caption, PageKind kind, std::int64_t number, bool is_here);
  // Links to each of the page's parts, if it has several.
  Html parts_menu(std::size_t parts);
  // As much of the table as this page's number says.
  std::optional<Html> part_of(const HtmlTable& table);
};

// table_pages.cc
std::optional<Html> standings_page(Page& page);
std::optional<Html> crosstable_page(Page& page);
std::optional<Html> seating_page(Page& page);
std::optional<Html> rankings_page(Page& page);
std::optional<Html> announcements_page(Page& page);
std::optional<Html> season_page(Page& page);
std::optional<Html> player_page(Page& page);

// game_pages.cc
// The tables of the latest round that are played on a screen.
std::vector<api::Table> tables_to_watch(const api::Championship& championship);
std::optional<Html> boards_page(Page& page);
std::optional<Html> game_page(Page& page);

}  // namespace sakkok::server
