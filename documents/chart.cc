#include <algorithm>
#include <array>

#include "base/translate.h"
#include "documents/drawing/output.h"
#include "documents/writers.h"

namespace sakkok {
namespace {

// Dark enough to be read as text on white paper.
constexpr std::array kLineColours{"#b3261e", "#1f5fa8", "#23783f", "#b35c00", "#6b3fa0", "#00737a",
                                  "#a3276f", "#5c5c00", "#3d4a5c", "#8a4b2d", "#4455dd", "#666666"};

class ChartPainter {
 public:
  explicit ChartPainter(const PlaceChart& chart) : chart_(chart) {
    for (const auto& line : chart.lines) worst_ = std::max(worst_, std::ranges::max(line.ranks));
  }

  std::string paint() const {
    std::string svg = fmt::format(
        R"(<svg class="chart" viewBox="0 0 {} {:.0f}" role="img" aria-label="{}">)", kWidth,
        y_of(worst_) + 2 * kRowHeight, drawing::escape_markup(tr("Places by round")));
    svg += axes();
    // The leader comes last, so that his line is on top.
    for (std::size_t index = chart_.lines.size(); index-- > 0;) svg += player(index);
    return svg + "</svg>\n";
  }

 private:
  static constexpr double kWidth = 900;
  static constexpr double kLeft = 44;
  static constexpr double kRight = 640;
  static constexpr double kTop = 14;
  static constexpr double kRowHeight = 22;

  double x_of(std::size_t round) const {
    return kLeft + (kRight - kLeft) * round / (chart_.rounds.size() - 1);
  }
  double y_of(int rank) const {
    return kTop + kRowHeight * (chart_.lines.size() - 1) * (rank - 1) / (worst_ - 1);
  }

  std::string axes() const {
    std::string svg;
    const int step = 1 + (worst_ - 1) / static_cast<int>(chart_.lines.size());
    for (int rank = 1; rank <= worst_; rank += step) {
      svg += fmt::format(R"(<line class="grid" x1="{0}" x2="{1}" y1="{2:.1f}" y2="{2:.1f}"/>)"
                         R"(<text class="axis" x="16" y="{2:.1f}" dy="4">{3}.</text>)",
                         kLeft, kRight, y_of(rank), rank);
    }
    for (std::size_t round = 0; round < chart_.rounds.size(); ++round) {
      svg += fmt::format(R"(<text class="axis" x="{:.1f}" y="{:.1f}">{}</text>)", x_of(round),
                         y_of(worst_) + 28, drawing::escape_markup(chart_.rounds[round]));
    }
    return svg + "\n";
  }

  // Names are evenly spaced, also those of equal rank; a dotted line leads to each.
  std::string player(std::size_t index) const {
    const PlaceChart::Line& line = chart_.lines[index];
    std::string points;
    std::string dots;
    for (std::size_t round = 0; round < line.ranks.size(); ++round) {
      points += fmt::format("{:.1f},{:.1f} ", x_of(round), y_of(line.ranks[round]));
      dots += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5"/>)", x_of(round),
                          y_of(line.ranks[round]));
    }
    return fmt::format(R"(<g class="player" color="{0}"><polyline points="{1}"/>{2})"
                       R"(<line class="leader" x1="{3}" y1="{4:.1f}" x2="{5}" y2="{6}"/>)"
                       R"(<text x="{5}" y="{6}" dx="4" dy="4">{7}. {8}</text></g>)"
                       "\n",
                       kLineColours[index % kLineColours.size()], points, dots, kRight,
                       y_of(line.ranks.back()), kRight + 30, kTop + kRowHeight * index,
                       line.ranks.back(), drawing::escape_markup(line.name));
  }

  const PlaceChart& chart_;
  int worst_ = std::max(2, static_cast<int>(chart_.lines.size()));
};

}  // namespace

std::string chart_svg(const PlaceChart& chart) { return ChartPainter(chart).paint(); }

}  // namespace sakkok
