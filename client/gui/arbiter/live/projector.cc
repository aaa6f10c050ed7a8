#include "client/gui/arbiter/live/projector.h"

#include <wx/display.h>
#include <wx/wx.h>

#include "api/web.h"
#include "base/system/awake.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "client/core/directing/slides.h"
#include "client/core/exports/fetch.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"
#include "client/gui/paper/page_image.h"
#include "documents/paper/slide.h"
#include "documents/web_address.h"

namespace sakkok::gui {

// Everything is measured by the screen's height, so the picture is the same on any screen.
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
                               {.name = "message", .text = message},
                               {.name = "countdown", .text = countdown_},
                               {.name = "address", .text = web_address}};
    });
  }

  void turn(int step) {
    if (!slides.empty()) index_ = (index_ + slides.size() + step) % slides.size();
    seconds_shown_ = 0;
    Refresh();
  }

  void tick(const std::string& time_of_day, const std::string& countdown) {
    constexpr int kSecondsForASlide = 12;
    if (std::exchange(clock_, time_of_day) != time_of_day) Refresh();
    if (std::exchange(countdown_, countdown) != countdown) Refresh();
    if (++seconds_shown_ >= kSecondsForASlide) turn(1);
  }

  Action on_close;

  std::string message;
  std::string web_address;
  std::vector<ReportTable> slides;
  api::Championship championship;

 private:
  const ReportTable& slide() const { return slides[index_ % slides.size()]; }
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

  void paint() const {
    constexpr double kHeight = 720;
    wxPaintDC dc(canvas_);
    const wxSize size = canvas_->GetClientSize();
    if (size.x <= 0 || size.y <= 0) return;
    const drawing::Page page =
        paper::draw_slide({.championship = championship.settings.name,
                           .time_of_day = clock_,
                           .countdown = countdown_,
                           .message = message,
                           .hint = tr("Esc closes this view. The arrow keys turn its pages."),
                           .table = slides.empty() ? ReportTable() : slide(),
                           .web_address = web_address},
                          kHeight * size.x / size.y, kHeight);
    const double density = canvas_->GetContentScaleFactor();
    dc.DrawBitmap(
        wxBitmap(page_image(page, density * size.y / kHeight), wxBITMAP_SCREEN_DEPTH, density), 0,
        0);
  }

  wxWindow* canvas_;
  std::size_t index_ = 0;
  int seconds_shown_ = 0;
  std::string clock_;
  std::string countdown_;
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
        ChampionshipData data = client::fetch_record(server.connection(), championship,
                                                     server.options(), ReportKind::Seating);
        if (if_public(data.championship) != ChampionshipId{})
          data.stationery.web_address = server.call<api::rpc::GetWeb>().address;
        return data;
      },
      [this](const ChampionshipData& data) {
        frame_->championship = data.championship;
        frame_->message = standing_message(data.championship);
        frame_->slides = client::projector_slides(data.championship, data.standings);
        frame_->web_address =
            championship_address(data.stationery.web_address, if_public(data.championship));
        frame_->Refresh();
      });
  const Action tick = [this, &club] {
    frame_->tick(format_time_of_day(club.now(), club.info().time_zone),
                 client::round_countdown(frame_->championship, club.now()));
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
