#include "client/gui/help/help.h"

#include <wx/html/htmlwin.h>
#include <wx/wx.h>

#include "base/translate.h"
#include "client/core/help/topics.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"
#include "client/gui/help/help_board.h"

namespace sakkok::gui {
namespace {

// It outlives the screen, which is made anew when the language changes.
std::string wanted_help_topic;

std::string html_colour(Colour name) {
  return from_wx(colour(name).GetAsString(wxC2S_HTML_SYNTAX));
}

class HelpScreen final : public Screen {
 public:
  explicit HelpScreen(const Box& box) {
    const Box whole = box.row({.grow = 1, .gap = 12, .padding = 12});
    contents_ =
        whole.table("help.topics", {{.title = tr("Contents"), .sorts = false}}, {.width = 200});
    list_topics();
    contents_.on_select([this] {
      if (const auto row = contents_.selected()) show_topic(*rows_.at(*row));
    });
    contents_.window()->Bind(wxEVT_CHAR_HOOK,
                             [this](wxKeyEvent& event) { event.Skip(!take_arrow_key(event)); });

    const Box card = whole.card({}, {.grow = 2, .width = 200, .padding = 1});
    text_ = new wxHtmlWindow(card.window());
    text_->SetStandardFonts(font(Font::Body).GetPointSize(), font(Font::Body).GetFaceName());
    text_->SetBorders(dip(text_, 14));
    text_->Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
      defer(text_, [this, link = from_wx(event.GetLinkInfo().GetHref())] { follow(link); });
    });
    set_name(text_, "help.text");
    card.add(text_, kGrow);

    board_.emplace(whole.column({.grow = 3, .width = 280}), [this] { show_topic(*(topic_ + 1)); });
  }

  std::string title() const override { return tr("Rules and help"); }
  std::string help_topic() const override { return "games"; }
  bool on_key(const wxKeyEvent& event) override { return board_ && board_->on_key(event); }
  bool is_a_detour() const override { return true; }
  void on_shown() override { show_topic(client::find_topic(wanted_help_topic)); }

 private:
  // A chapter's row stands for its first topic.
  void list_topics() {
    std::vector<Row> rows;
    for (const client::Topic& topic : client::help_topics()) {
      if (rows_.empty() || rows_.back()->chapter != topic.chapter) {
        rows.push_back({.cells = {tr(topic.chapter)}, .highlighted = true});
        rows_.push_back(&topic);
      }
      rows.push_back({.cells = {"  " + client::topic_title(topic)}});
      rows_.push_back(&topic);
    }
    contents_.set_rows(std::move(rows));
  }

  // One key is one topic. Left to the list, a quick second key could come before the selection has
  // been moved off a chapter's row.
  bool take_arrow_key(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const std::optional<std::size_t> row = contents_.selected();
    if (!row || event.HasModifiers() || (key != WXK_UP && key != WXK_DOWN)) return false;
    const client::Topic* const chosen = rows_.at(*row);
    if (chosen == (key == WXK_UP ? rows_.front() : rows_.back())) return false;
    const client::Topic& next = *(key == WXK_UP ? chosen - 1 : chosen + 1);
    select_row_of(next);
    show_topic(next);
    return true;
  }

  void select_row_of(const client::Topic& topic) const {
    contents_.select(rows_.rend() - std::find(rows_.rbegin(), rows_.rend(), &topic) - 1);
  }

  void show_topic(const client::Topic& topic) {
    if (std::exchange(topic_, &topic) == &topic) return;
    wanted_help_topic = topic.name;
    select_row_of(topic);
    text_->SetPage(to_wx(fmt::format(R"(<body bgcolor="{}" text="{}" link="{}">{}</body>)",
                                     html_colour(Colour::Card), html_colour(Colour::Text),
                                     html_colour(Colour::Accent), client::topic_html(topic))));
    text_->SetLabel(to_wx(client::topic_title(topic)));
    describe(text_, Role::Document, from_wx(text_->ToText()));
    if (board_) board_->show(topic);
  }

  void follow(std::string_view link) {
    const std::string_view name = link.substr(link.find(':') + 1);
    if (link.starts_with("topic:")) show_topic(client::find_topic(name));
    if (link.starts_with("figure:") && board_) board_->show_figure(name);
    if (link.starts_with("grade:") && board_) board_->show_grade(std::stoi(std::string(name)));
  }

  Table contents_;
  std::vector<const client::Topic*> rows_;
  const client::Topic* topic_ = nullptr;
  wxHtmlWindow* text_;
  std::optional<HelpBoard> board_;
};

}  // namespace

ScreenFactory help_screen() {
  return [](const Box& box) { return std::make_unique<HelpScreen>(box); };
}

void open_help(Shell& shell, const std::string& topic) {
  wanted_help_topic = topic;
  shell.open(kHelpKey, help_screen());
}

}  // namespace sakkok::gui
