#include "client/gui/arbiter/live/projector.h"

#include <wx/dcbuffer.h>
#include <wx/display.h>
#include <wx/wx.h>

#include "base/system/awake.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "client/core/directing/slides.h"
#include "client/core/exports/fetch.h"
#include "client/gui/arbiter/live/seat_lines.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {

// Everything is measured in rows, so the picture is the same on any screen.
class ProjectorFrame final : public wxFrame {
 public:
  explicit ProjectorFrame(Action close)
      : wxFrame(nullptr, wxID_ANY, to_wx(tr("Projector"))),
        on_close(std::move(close)),
        canvas_(new wxWindow(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                             wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE)) {
    canvas_->SetBackgroundStyle(wxBG_STYLE_PAINT);
    canvas_->Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    canvas_->Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent&) { turn(1); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { take_key(event); });
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { guarded(on_close); });
    set_name(canvas_, "projector", [this] {
      return std::vector<Part>{{.name = "title", .text = slides.empty() ? "" : slide().title},
                               {.name = "message", .text = message}};
    });
  }

  void turn(int step) {
    if (!slides.empty()) index_ = (index_ + slides.size() + step) % slides.size();
    seconds_shown_ = 0;
    Refresh();
  }

  void tick(const std::string& time_of_day) {
    constexpr int kSecondsForASlide = 12;
    if (std::exchange(clock_, time_of_day) != time_of_day) Refresh();
    if (++seconds_shown_ >= kSecondsForASlide) turn(1);
  }

  Action on_close;
  std::string name;
  std::string message;
  std::vector<ReportTable> slides;

 private:
  static constexpr int kRowsInAll = client::kRowsOnASlide + 5;

  const ReportTable& slide() const { return slides[index_ % slides.size()]; }
  int row_height() const { return std::max(4, canvas_->GetClientSize().y / kRowsInAll); }

  void take_key(wxKeyEvent& event) {
    switch (event.GetKeyCode()) {
      case WXK_ESCAPE: Close(); break;
      case WXK_F11: ShowFullScreen(!IsFullScreen()); break;
      case WXK_LEFT: turn(-1); break;
      case WXK_RIGHT:
      case WXK_SPACE: turn(1); break;
      default: event.Skip();
    }
  }

  // `size` is a share of a row's height. Text that is too long is set smaller before it is cut.
  void write(wxDC& dc, const std::string& text, const wxRect& area, double size, Font kind,
             const wxColour& ink, int alignment = wxALIGN_LEFT) const {
    const wxString label = to_wx(text);
    for (const double scale : {1.0, 0.85, 0.7}) {
      use_pixel_font(dc, kind, static_cast<int>(row_height() * size * scale));
      if (dc.GetTextExtent(label).x <= area.width) break;
    }
    dc.SetTextForeground(ink);
    dc.DrawLabel(
        wxControl::Ellipsize(label, dc, wxELLIPSIZE_END, area.width, wxELLIPSIZE_FLAGS_NONE), area,
        alignment | wxALIGN_CENTER_VERTICAL);
  }

  static void fill(wxDC& dc, const wxRect& area, Colour tint) {
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(colour(tint));
    dc.DrawRectangle(area);
  }

  void paint() const {
    wxAutoBufferedPaintDC dc(canvas_);
    const wxRect all = canvas_->GetClientRect();
    const int row = row_height();
    const int width = all.width - 2 * row;
    fill(dc, all, Colour::Card);
    fill(dc, {0, 0, all.width, 2 * row}, Colour::Sidebar);
    const wxColour light = colour(Colour::SidebarText);
    write(dc, name, {row, 0, width / 2, 2 * row}, 0.85, Font::Strong, light);
    write(dc, (slides.empty() ? "" : slide().title + "  ·  ") + clock_,
          {all.width / 2, 0, width / 2, 2 * row}, 0.75, Font::Body, light, wxALIGN_RIGHT);
    if (!slides.empty()) paint_table(dc, {row, 2 * row + row / 4, width, row});

    const wxRect foot(row, all.height - 3 * row / 2, width, 3 * row / 2);
    if (message.empty()) {
      return write(dc, tr("Esc closes this view. The arrow keys turn its pages."), foot, 0.35,
                   Font::Body, colour(Colour::Muted), wxALIGN_RIGHT);
    }
    fill(dc, wxRect(foot).Inflate(row, 0), Colour::WarningTint);
    write(dc, message, foot, 0.65, Font::Strong, colour(Colour::Text));
  }

  // `line` is the header's.
  void paint_table(wxDC& dc, wxRect line) const {
    const auto& columns = slide().columns;
    const auto rows = slide().shown_rows();
    for (std::size_t at = 0; at < rows.size(); at += 2) {
      fill(dc, {line.x, line.y + static_cast<int>(at + 1) * line.height, line.width, line.height},
           Colour::Stripe);
    }
    const auto share = [](const ReportColumn& column) {
      return column.key == "name" ? 14 : column.role == ColumnRole::Text ? 10 : 5;
    };
    int shares = 0;
    for (const auto& column : columns) shares += share(column);
    const int pad = line.height / 4;
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const ReportColumn& column = columns[at];
      const int width = line.width * share(column) / shares;
      const int alignment = column.role == ColumnRole::Text ? wxALIGN_LEFT
                            : at == 0                       ? wxALIGN_CENTER_HORIZONTAL
                                                            : wxALIGN_RIGHT;
      wxRect cell(line.x + pad, line.y, width - 2 * pad, line.height);
      wxRect head = cell;
      if (column.army) {
        draw_army_dot(dc, *column.army, head.x + pad, head.y + head.height / 2, pad);
        head.x += 3 * pad;
      }
      write(dc, column.title, head, 0.45, Font::Strong, colour(Colour::Muted), alignment);
      const bool is_strong = at == 0 || column.role == ColumnRole::Total;
      for (const auto& cells : rows) {
        cell.y += line.height;
        write(dc, cells[at], cell, 0.62, is_strong ? Font::Strong : Font::Body,
              colour(Colour::Text), alignment);
      }
      line.x += width;
    }
  }

  wxWindow* canvas_;
  std::size_t index_ = 0;
  int seconds_shown_ = 0;
  std::string clock_;
  std::shared_ptr<void> awake_ = stay_awake(Awake::MachineAndDisplay, tr("Projector"));
};

namespace {

wxRect projector_area() {
  const int own = wxDisplay::GetFromWindow(wxTheApp->GetTopWindow());
  return wxDisplay(own == 0 && wxDisplay::GetCount() > 1 ? 1U : 0U).GetClientArea();
}

// The latest announcement, for as long as no later round has started.
std::string standing_message(const api::Championship& championship) {
  if (championship.announcements.empty()) return {};
  const api::Announcement& latest = championship.announcements.back();
  const bool is_old = std::ranges::any_of(championship.rounds, [&](const api::Round& round) {
    return round.state >= api::RoundState::Running && round.start_time > latest.made_time;
  });
  return is_old ? "" : tidy_text(latest.text);
}

}  // namespace

Projector::Projector(Club& club, ChampionshipId championship, Action on_close)
    : frame_(new ProjectorFrame(std::move(on_close))),
      feed_(club, {},
            {{api::NoticeKind::ChampionshipChanged, api::NoticeKind::Announcement}, championship}) {
  feed_.follow(
      [championship](const Server& server) {
        return std::pair(server.call<api::rpc::GetChampionship>({championship}),
                         client::fetch_standings(server.connection(), championship,
                                                 client::Rounds::OnlyIfNeeded, server.options()));
      },
      [this](const auto& reading) {
        frame_->name = reading.first.settings.name;
        frame_->message = standing_message(reading.first);
        frame_->slides = client::projector_slides(reading.first, reading.second);
        frame_->Refresh();
      });
  const Action tick = [this, &club] {
    frame_->tick(format_time_of_day(club.now(), club.info().time_zone));
  };
  tasks_.every(std::chrono::seconds(1), tick);
  tick();
  frame_->SetSize(projector_area().Deflate(40));
  frame_->Show();
  frame_->ShowFullScreen(true);
}

Projector::~Projector() {
  frame_->on_close = [] {};
  frame_->Destroy();
}

}  // namespace sakkok::gui
