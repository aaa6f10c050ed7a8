#include "client/gui/analysis/review_graph.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/board/sketch.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

constexpr int kGraphHeight = 104;
// The mistakes are marked in a strip above the bands.
constexpr int kMarkRadius = 6;

}  // namespace

ReviewGraph::ReviewGraph(const Box& parent, std::function<void(int)> pick)
    : window_(make_canvas(parent.window(), [this](wxDC& dc) { paint(dc); })) {
  constexpr int kLowScreen = 600;
  const bool is_low = window_->ToDIP(work_area_size(window_).y) < kLowScreen;
  parent.add(window_, {.height = is_low ? kGraphHeight / 2 : kGraphHeight});
  describe(window_, Role::Picture, tr("Each army's prospects through the game"));
  window_->SetCursor(wxCURSOR_HAND);
  const auto follow = [this, pick = std::move(pick)](const wxMouseEvent& event) {
    if (event.LeftIsDown() || event.LeftDown()) pick(moves_at(event.GetX()));
  };
  on_press(window_, follow);
  window_->Bind(wxEVT_MOTION, [follow](wxMouseEvent& event) { guarded([&] { follow(event); }); });
  set_name(window_, "review.graph", [this] {
    std::vector<Part> parts;
    for (const Mistake& mistake : review_.mistakes) {
      parts.push_back({"mistake-" + std::to_string(parts.size()), wxRound(x_of(mistake.move_index)),
                       dip(window_, kMarkRadius), 1, 1});
    }
    return parts;
  });
}

void ReviewGraph::show(Variant game, GameReview review, int moves_shown) {
  variant_ = game;
  review_ = std::move(review);
  moves_shown_ = moves_shown;
  window_->Refresh();
}

double ReviewGraph::x_of(int moves) const {
  const int margin = dip(window_, kMarkRadius);
  const double last = std::max(1, static_cast<int>(review_.standings.size()) - 1);
  return margin + (window_->GetClientSize().x - 2 * margin) * moves / last;
}

int ReviewGraph::moves_at(int x) const {
  for (const Mistake& mistake : review_.mistakes) {
    if (std::abs(x_of(mistake.move_index) - x) <= dip(window_, 3)) return mistake.move_index;
  }
  const double step = x_of(1) - x_of(0);
  return step > 0 ? wxRound((x - x_of(0)) / step) : 0;
}

void ReviewGraph::paint(wxDC& dc) const {
  const int count = static_cast<int>(review_.standings.size());
  if (count == 0) return;
  const double radius = dip(window_, kMarkRadius);
  const double top = 2 * radius + 3;
  const double bottom = window_->GetClientSize().y - 1;
  const int last = std::max(1, count - 1);
  // Partners lie side by side.
  const auto order = has_partners(variant_)
                         ? std::array{Army::Red, Army::Green, Army::White, Army::Dark}
                         : kArmies;
  Sketch sketch(dc);
  // Each band is drawn down to the foot, and the next covers what is not its own.
  for (auto band = order.rbegin(); band != order.rend(); ++band) {
    std::vector<Pixel> area{{x_of(last), bottom}, {x_of(0), bottom}};
    for (int moves = 0; moves <= last; ++moves) {
      double share = 0;
      for (auto below = band; below != order.rend(); ++below) {
        share += review_.standings[std::min(moves, count - 1)][*below];
      }
      area.push_back({x_of(moves), std::lerp(bottom, top, share)});
    }
    const client::ArmyColours& colours = client::kArmyColours[*band];
    sketch.fill(area, *band == Army::Dark ? colours.lit : colours.flat);
    if (*band == Army::Dark) sketch.line(std::span(area).subspan(2), 1, colours.detail);
  }
  sketch.line(std::array<Pixel, 5>{{{x_of(0), top},
                                    {x_of(last), top},
                                    {x_of(last), bottom},
                                    {x_of(0), bottom},
                                    {x_of(0), top}}},
              1, to_rgba(Colour::Muted));
  for (const Mistake& mistake : review_.mistakes) {
    const double x = x_of(mistake.move_index);
    sketch.line({x, radius}, {x, bottom}, 1, client::kLookingColour.with_alpha(140));
    sketch.army_disc({x, radius}, radius, mistake.player);
  }
  const double x = x_of(std::min(moves_shown_, last));
  sketch.line({x, top}, {x, bottom}, radius * 0.7, client::kLookingColour);
  sketch.line({x, top}, {x, bottom}, radius * 0.35, client::kLastMoveColour);
}

}  // namespace sakkok::gui
