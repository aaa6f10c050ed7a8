#include "client/gui/club/lobby/rating_chart.h"

#include <wx/dcbuffer.h>
#include <wx/graphics.h>
#include <wx/wx.h>

#include <cmath>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"
#include "documents/captions.h"
#include "documents/shown_ratings.h"

namespace sakkok::gui {
namespace {

class ChartWindow final : public wxWindow {
 public:
  ChartWindow(wxWindow* parent, std::string time_zone) : zone_(std::move(time_zone)) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    // A pointer that jumps in, as a pen's does, brings no motion.
    for (const auto& type : {wxEVT_ENTER_WINDOW, wxEVT_MOTION})
      Bind(type, [this](wxMouseEvent& event) { point_out(index_at(event.GetX())); });
    Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { point_out(history_.size() - 1); });
  }

  void set(std::vector<api::RatingPoint> history) {
    // The profile is read again at any news of the club, which must not take the pointed game away.
    if (history.size() != history_.size()) pointed_ = history.size() - 1;
    history_ = std::move(history);
    low_ = high_ = history_.empty() ? 0 : history_.front().mu;
    for (const api::RatingPoint& point : history_) {
      low_ = std::min(low_, std::floor((point.mu - point.sigma) / kGridStep) * kGridStep);
      high_ = std::max(high_, std::ceil((point.mu + point.sigma) / kGridStep) * kGridStep);
    }
    describe(this, Role::Picture, from_wx(GetLabel()));
    Refresh();
  }

  bool AcceptsFocus() const override { return false; }

  wxString GetLabel() const override {
    if (history_.empty()) return to_wx(tr("No rated game has been played yet."));
    const api::RatingPoint& point = history_[pointed_];
    return to_wx(tr(
        "After game {0}, on {1}: {2} ± {3}", pointed_ + 1, format_date(point.played_time, zone_),
        rating_caption(point.mu, static_cast<int>(pointed_) + 1), shown_uncertainty(point.sigma)));
  }

 private:
  // In mu. Its lines fall on every 150 of the rating that is shown.
  static constexpr double kGridStep = 5;

  wxRect plot() const {
    const wxSize size = GetClientSize();
    return {FromDIP(42), FromDIP(30), size.x - FromDIP(54), size.y - FromDIP(40)};
  }

  double spacing() const { return plot().width / std::max(1.0, history_.size() - 1.0); }

  wxPoint2DDouble place(std::size_t index, double value) const {
    const double x = history_.size() == 1 ? plot().width / 2.0 : spacing() * index;
    return {plot().x + x, plot().y + plot().height * (high_ - value) / std::max(1.0, high_ - low_)};
  }

  std::size_t index_at(int x) const {
    return std::min<std::size_t>(std::max(0L, std::lround((x - plot().x) / spacing())),
                                 history_.size() - 1);
  }

  void point_out(std::size_t index) {
    if (std::exchange(pointed_, index) != index) Refresh();
  }

  void paint() {
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(colour(Colour::Card));
    dc.Clear();
    dc.SetFont(font(Font::Body));
    dc.SetTextForeground(colour(Colour::Muted));
    dc.DrawText(GetLabel(), 0, 0);
    if (history_.empty()) return;

    dc.SetFont(font(Font::Small));
    dc.SetPen(colour(Colour::Border));
    for (int line = 0; low_ + line * kGridStep <= high_; ++line) {
      const double value = low_ + line * kGridStep;
      const int y = static_cast<int>(place(0, value).m_y);
      dc.DrawLine(plot().x, y, plot().GetRight(), y);
      dc.DrawText(to_wx(std::to_string(shown_rating(value))), 0, y - dc.GetCharHeight() / 2);
    }
    const std::unique_ptr<wxGraphicsContext> canvas(wxGraphicsContext::CreateFromUnknownDC(dc));
    if (canvas) paint_curve(*canvas);
  }

  void paint_curve(wxGraphicsContext& canvas) const {
    std::vector<wxPoint2DDouble> curve;
    std::vector<wxPoint2DDouble> band(2 * history_.size());
    for (std::size_t index = 0; const api::RatingPoint& point : history_) {
      curve.push_back(place(index, point.mu));
      band[index] = place(index, point.mu + point.sigma);
      band[band.size() - 1 - index] = place(index, point.mu - point.sigma);
      ++index;
    }
    const wxColour accent = colour(Colour::Accent);
    if (curve.size() > 1) {
      canvas.SetBrush(wxColour(accent.Red(), accent.Green(), accent.Blue(), 36));
      canvas.SetPen(*wxTRANSPARENT_PEN);
      canvas.DrawLines(band.size(), band.data());
      canvas.SetPen(wxPen(accent, FromDIP(2)));
      canvas.StrokeLines(curve.size(), curve.data());
    }
    const double radius = FromDIP(4);
    canvas.SetBrush(accent);
    canvas.DrawEllipse(curve[pointed_].m_x - radius, curve[pointed_].m_y - radius, 2 * radius,
                       2 * radius);
  }

  std::string zone_;
  std::vector<api::RatingPoint> history_;
  double low_ = 0;
  double high_ = 0;
  std::size_t pointed_ = 0;
};

}  // namespace

RatingChart::RatingChart(const Box& parent, std::string time_zone)
    : Control(new ChartWindow(parent.window(), std::move(time_zone))) {
  set_name(window_, "profile.chart");
  parent.add(window_, {.grow = 1, .width = 280, .height = 120});
}

void RatingChart::set(std::vector<api::RatingPoint> history) const {
  dynamic_cast<ChartWindow&>(*window_).set(std::move(history));
}

}  // namespace sakkok::gui
