#include "client/gui/shell/sidebar.h"

#include <wx/wx.h>

#include <algorithm>

#include "base/translate.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/sizers.h"

namespace sakkok::gui {
namespace {

constexpr int kSidebarWidth = 184;
constexpr int kStripWidth = 40;

// It is given its place by hand, and not by the sizer of `lists`.
Box make_list(const Box& lists, std::string_view name) {
  const Box list = Box::fill(make_scroller(lists.window(), Scroller::Modest), {.gap = 0});
  list.set_background(Colour::Sidebar);
  list.name(name);
  return list;
}

void add_divider(const Box& list) {
  list.column({.padding = 6}).column({.height = 1}).set_background(Colour::SidebarActive);
}

}  // namespace

Sidebar::Sidebar(const Box& row, Hooks hooks)
    : hooks_(std::move(hooks)),
      whole_(row.column({.width = kSidebarWidth, .gap = 0})),
      strip_(row.column({.width = kStripWidth, .gap = 0})) {
  for (const Box& box : {whole_, strip_}) box.set_background(Colour::Sidebar);
  const auto add_sign = [this](const Box& box, std::string_view name, std::string_view sign) {
    const FlatButton button(box.window(), FlatButton::Look::Sidebar, name, sign, hooks_.toggle);
    box.add(button.window(), {.width = kStripWidth, .height = kStripWidth});
    return button;
  };
  const Box head = whole_.row({.gap = 0});
  head.column({.grow = 1, .padding = kGap}).label(" Sakkok", Font::Title, Colour::SidebarText);
  fold_ = add_sign(head, "sidebar.fold", "«");

  lists_ = whole_.column(kGrow);
  sections_ = make_list(lists_, "sidebar.sections");
  pages_ = make_list(lists_, "sidebar.pages");
  lists_.window()->Bind(wxEVT_SIZE, [this](wxSizeEvent&) { share_height(); });
  messages_ = whole_.column({.padding = 4});

  const Box foot = whole_.column({.gap = 2, .padding = kGap});
  who_ = foot.paragraph({}, Font::Strong, Colour::SidebarText);
  who_.name("status.who");
  const Box line = foot.row({.gap = 6});
  light_ = line.label("●", Font::Small);
  state_ = line.paragraph({}, Font::Small, Colour::SidebarMuted);
  state_.name("status.connection");

  unfold_ = add_sign(strip_, "sidebar.unfold", "»");
  strip_badge_ = add_sign(strip_, "sidebar.waiting", "");
  strip_badge_.show(false);
  strip_.stretch();
  strip_light_ = strip_.column({.padding = 12}).label("●", Font::Small);
  strip_.show(false);
}

void Sidebar::set_entries(const std::vector<Entry>& entries) {
  sections_.clear();
  pages_.clear();
  entries_.clear();
  for (const Entry& entry : entries) {
    const Box& list = entry.is_page ? pages_ : sections_;
    if (entry.starts_group) add_divider(list);
    const FlatButton button(list.window(), FlatButton::Look::Sidebar, "nav." + entry.key,
                            entry.title, [this, key = entry.key] { hooks_.show(key); });
    button.set_active(entry.key == active_);
    if (entry.is_page) {
      button.on_close([this, key = entry.key] { hooks_.close(key); });
      button.set_tooltip(entry.title);
    }
    list.add(button.window());
    entries_.push_back({entry.key, button});
  }
  fold_.set_meaning(tr("Fold the sidebar away (F9)"));
  for (const FlatButton& button : {unfold_, strip_badge_})
    button.set_meaning(tr("Show the sidebar (F9)"));
  share_height();
}

std::vector<std::string> Sidebar::keys() const {
  std::vector<std::string> keys(entries_.size());
  std::ranges::transform(entries_, keys.begin(), &Shown::key);
  return keys;
}

void Sidebar::set_active(const std::string& key) {
  active_ = key;
  for (const Shown& entry : entries_) entry.button.set_active(entry.key == key);
  reveal_active();
}

void Sidebar::update(const std::string& key, const std::string& title, int badge) {
  int waiting = 0;
  for (Shown& entry : entries_) {
    if (entry.key == key) {
      const wxString before = entry.button.window()->GetLabel();
      entry.button.set_text(title);
      if (entry.button.window()->GetLabel() != before) entry.button.set_tooltip(title);
      entry.button.set_badge(entry.badge = badge);
    }
    if (entry.key != active_) waiting += entry.badge;
  }
  strip_badge_.set_badge(waiting);
  strip_badge_.show(waiting > 0);
}

void Sidebar::set_status(const std::string& who, const std::string& state, Tone tone) {
  who_.set(who);
  who_.show(!who.empty());
  state_.set(state);
  for (const Label& light : {light_, strip_light_}) {
    light.set_colour(tone == Tone::Good   ? Colour::Online
                     : tone == Tone::Info ? Colour::SidebarMuted
                                          : Colour::Offline);
  }
}

void Sidebar::set_form(Form form) {
  whole_.show(form == Form::Whole);
  strip_.show(form == Form::Folded);
}

// Where both do not fit, as under a message, the sections give way before the open games do.
void Sidebar::share_height() {
  const auto needed = [](const Box& list) { return list.window()->GetSizer()->GetMinSize().y; };
  const wxSize room = lists_.window()->GetClientSize();
  const int for_pages =
      std::min(needed(pages_), std::max(room.y - needed(sections_), room.y * 3 / 5));
  const int for_sections = std::min(needed(sections_), room.y - for_pages);
  sections_.window()->SetSize(0, 0, room.x, for_sections);
  pages_.window()->SetSize(0, for_sections, room.x, room.y - for_sections);
  // GTK leaves a window of no height where it last was, which is over the sections.
  pages_.window()->Show(for_pages > 0);

  for (const Box& list : {sections_, pages_}) {
    if (needed(list) <= list.window()->GetSize().y)
      dynamic_cast<wxScrolledWindow&>(*list.window()).Scroll(0, 0);
    list.window()->FitInside();
    list.window()->Layout();
  }
  // GTK has its scroll bars ready only later.
  defer(lists_.window(), [this] { reveal_active(); });
}

void Sidebar::reveal_active() {
  const auto entry = std::ranges::find(entries_, active_, &Shown::key);
  if (entry == entries_.end()) return;
  auto& list = dynamic_cast<wxScrolledWindow&>(*entry->button.window()->GetParent());
  const wxRect place = entry->button.window()->GetRect();
  const int step = dip(&list, kWideGap);
  const int below = place.GetBottom() + 1 - list.GetClientSize().y;
  const int steps = place.y < 0 ? (place.y - step + 1) / step
                    : below > 0 ? (below + step - 1) / step
                                : 0;
  if (steps != 0) list.Scroll(0, std::max(0, list.GetViewStart().y + steps));
}

}  // namespace sakkok::gui
