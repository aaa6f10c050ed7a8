// The main window's screens and sidebar.
#include <wx/wx.h>

#include <algorithm>

#include "client/gui/shell/main_window.h"

namespace sakkok::gui {

MainWindow::Page* MainWindow::find_page(const std::string& key) {
  const auto found = std::ranges::find(pages_, key, &Page::key);
  return found == pages_.end() ? nullptr : &*found;
}

const Section* MainWindow::find_section(const std::string& key) const {
  const auto found = std::ranges::find(sections_, key, &Section::key);
  return found == sections_.end() ? nullptr : &*found;
}

void MainWindow::build_page(Page& page) {
  page.box = stage_.scrolled();
  page.box.name("page");
  page.box.show(false);
  try {
    page.screen = page.factory(page.box);
  } catch (...) {
    page.box.window()->Destroy();
    throw;
  }
}

void MainWindow::retire(Page& page) {
  page.box.show(false);
  retired_.push_back({.box = page.box, .screen = std::move(page.screen)});
}

void MainWindow::open(const std::string& key, ScreenFactory factory) {
  if (find_page(key) == nullptr) {
    Page page{key, std::move(factory)};
    build_page(page);
    pages_.push_back(std::move(page));
    if (find_section(key) == nullptr) rebuild_sidebar();
  }
  bring_forward(*find_page(key));
}

bool MainWindow::show(const std::string& key) {
  const Section* const section = find_section(key);
  if (section == nullptr && find_page(key) == nullptr) return false;
  open(key, section != nullptr ? section->factory : nullptr);
  return true;
}

void MainWindow::bring_forward(Page& page) {
  std::erase(history_, page.key);
  history_.push_back(page.key);
  for (const Page& other : pages_) other.box.show(&other == &page);
  sidebar_->set_active(page.key);
  messages_->withdraw(page.key);
  refresh_menus();
  page.box.focus();
  page.screen->on_shown();
}

void MainWindow::close(const std::string& key) {
  Page* const page = find_page(key);
  if (page == nullptr) return;
  const bool was_shown = is_showing(key);
  retire(*page);
  std::erase(history_, key);
  pages_.remove_if([page](const Page& other) { return &other == page; });
  rebuild_sidebar();
  if (was_shown) show(history_.empty() ? sections_.front().key : std::string(history_.back()));
}

bool MainWindow::may_close_all(std::string_view key_prefix) {
  // By key, because screens come and go while one of them asks the user.
  std::vector<std::string> keys;
  for (const Page& page : pages_) keys.push_back(page.key);
  return std::ranges::all_of(keys, [&](const std::string& key) {
    Page* const page = find_page(key);
    return page == nullptr || !key.starts_with(key_prefix) || page->screen->may_close();
  });
}

void MainWindow::close_all(std::string_view key_prefix) {
  const auto matches = [&](const std::string& key) { return key.starts_with(key_prefix); };
  for (Page& page : pages_) {
    if (matches(page.key)) retire(page);
  }
  pages_.remove_if([&](const Page& page) { return matches(page.key); });
  std::erase_if(history_, matches);
  refresh_sections();
}

void MainWindow::ask_to_close(const std::string& key) {
  Page* const page = find_page(key);
  if (page != nullptr && page->screen->may_close()) close(key);
}

// A section cannot be closed, so it is left for the screen before.
void MainWindow::leave_screen() {
  const std::string key = history_.back();
  find_section(key) != nullptr ? go_back() : ask_to_close(key);
}

void MainWindow::go_back() {
  if (history_.size() < 2) return;
  std::rotate(history_.begin(), history_.end() - 1, history_.end());
  show(std::string(history_.back()));
}

void MainWindow::show_neighbour(int step) {
  const std::vector<std::string> keys = sidebar_->keys();
  const auto shown = std::ranges::find(keys, history_.back());
  show(keys[(shown - keys.begin() + step + std::ssize(keys)) % std::ssize(keys)]);
}

void MainWindow::refresh_sections() {
  sections_ = contents_.sections();
  rebuild_sidebar();
  show(history_.empty() ? sections_.front().key : std::string(history_.back()));
}

void MainWindow::switch_language() {
  sections_ = contents_.sections();
  for (Page& page : pages_) {
    // The old screen goes first, so that it can leave its state for the new one.
    page.screen.reset();
    page.box.window()->Destroy();
    build_page(page);
  }
  announce({}, Tone::Info);
  refresh_sections();
}

void MainWindow::rebuild_sidebar() {
  std::vector<Sidebar::Entry> entries;
  entries.reserve(sections_.size() + pages_.size());
  for (const Section& section : sections_)
    entries.push_back({section.key, section.title, section.starts_group});
  for (const Page& page : pages_) {
    if (find_section(page.key) != nullptr) continue;
    entries.push_back({page.key, page.screen->title(), entries.size() == sections_.size(), true});
  }
  sidebar_->set_entries(entries);
}

}  // namespace sakkok::gui
