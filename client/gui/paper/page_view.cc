#include "client/gui/paper/page_view.h"

#include <wx/dcbuffer.h>
#include <wx/wx.h>

#include <map>

#include "base/translate.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/ui_map.h"
#include "client/gui/paper/page_image.h"

namespace sakkok::gui {
namespace {

class PageScroller final : public wxScrolledCanvas {
 public:
  explicit PageScroller(wxWindow* parent) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, {1, 1}, wxVSCROLL | wxFULL_REPAINT_ON_RESIZE);
    SetScrollRate(0, FromDIP(24));
    ShowScrollbars(wxSHOW_SB_NEVER, wxSHOW_SB_ALWAYS);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
      if (GetClientSize().x != width_) arrange();
      event.Skip();
    });
  }

  void set(std::shared_ptr<const drawing::Paper> paper) {
    paper_ = std::move(paper);
    arrange();
    Scroll(0, 0);
  }

  std::vector<Part> parts() const {
    if (!paper_) return {};
    return {{.name = "pages", .text = std::to_string(paper_->pages.size())}};
  }

 private:
  void arrange() {
    const int gap = FromDIP(kGap);
    width_ = GetClientSize().x;
    places_.clear();
    drawn_.clear();
    int top = gap;
    for (std::size_t index = 0; paper_ && index < paper_->pages.size(); ++index) {
      const drawing::Page& page = paper_->pages[index];
      const int width = std::max(1, width_ - 2 * gap);
      places_.emplace_back(gap, top, width, wxRound(width * page.height / page.width));
      top += places_.back().height + gap;
    }
    SetVirtualSize(width_, top);
    Refresh();
  }

  // Only the pages in view are drawn, and only those are kept.
  void paint() {
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(colour(Colour::Border));
    dc.Clear();
    const wxRect view(CalcUnscrolledPosition({0, 0}), GetClientSize());
    std::erase_if(drawn_, [&](const auto& each) { return !places_[each.first].Intersects(view); });
    for (std::size_t index = 0; index < places_.size(); ++index) {
      const wxRect& place = places_[index];
      if (!place.Intersects(view)) continue;
      if (!drawn_.contains(index)) {
        const drawing::Page& page = paper_->pages[index];
        const double density = GetContentScaleFactor();
        drawn_[index] = wxBitmap(page_image(page, density * place.width / page.width, paper_->logo),
                                 wxBITMAP_SCREEN_DEPTH, density);
      }
      dc.DrawBitmap(drawn_[index], place.x, place.y - view.y);
    }
  }

  std::shared_ptr<const drawing::Paper> paper_;
  int width_ = 0;
  std::vector<wxRect> places_;
  std::map<std::size_t, wxBitmap> drawn_;
};

}  // namespace

PageView::PageView(Box box, std::string_view name, Place place) {
  auto* const scroller = new PageScroller(box.window());
  window_ = scroller;
  set_name(scroller, name, [scroller] { return scroller->parts(); });
  describe(scroller, Role::Picture, tr("The pages, as they will be printed"));
  box.add(scroller, place);
}

void PageView::set(std::shared_ptr<const drawing::Paper> paper) const {
  dynamic_cast<PageScroller&>(*window_).set(std::move(paper));
}

}  // namespace sakkok::gui
