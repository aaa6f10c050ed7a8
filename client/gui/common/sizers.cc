#include "client/gui/common/sizers.h"

#include <wx/wx.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "client/gui/common/layout.h"
#include "client/gui/common/theme.h"

namespace sakkok::gui {
namespace {

class GapSizer final : public wxBoxSizer {
 public:
  GapSizer(wxWindow* window, int orientation, int gap)
      : wxBoxSizer(orientation), window_(window), gap_(gap) {}

  wxSize CalcMin() override {
    int gap = 0;
    for (wxSizerItem* item : shown_windows()) {
      item->SetFlag(item->GetFlag() | (IsVertical() ? wxTOP : wxLEFT));
      item->SetBorder(std::exchange(gap, gap_));
    }
    wxSize least = wxBoxSizer::CalcMin();
    if (height_of_lines_ > 0) least.y = height_of_lines_;
    return least;
  }

  void RepositionChildren(const wxSize& least) override {
    const int before = std::exchange(height_of_lines_, must_break() ? place_in_lines() : 0);
    if (height_of_lines_ == 0) wxBoxSizer::RepositionChildren(least);
    if (height_of_lines_ != before) relayout(window_);
  }

 private:
  using Items = std::vector<wxSizerItem*>;

  Items shown_windows() const {
    Items items;
    for (wxSizerItem* item : GetChildren()) {
      if (item->IsWindow() && item->IsShown()) items.push_back(item);
    }
    return items;
  }

  // A paragraph asks for no width, but cannot be read without some.
  int width_of(const wxSizerItem* item) const {
    constexpr int kLeastTextWidth = 110;
    const int asked = item->GetMinSize().x;
    const bool is_text = asked <= 1 && !item->GetWindow()->GetLabel().empty();
    return is_text ? dip(window_, kLeastTextWidth) : asked;
  }

  int width_of_line(std::span<wxSizerItem* const> items) const {
    int width = -gap_;
    for (const wxSizerItem* item : items) width += gap_ + width_of(item);
    return width;
  }

  bool must_break() const {
    // A new window is laid out once before it has its size.
    constexpr int kLeastRealWidth = 60;
    if (IsVertical() || m_size.x < dip(window_, kLeastRealWidth)) return false;
    const Items items = shown_windows();
    return items.size() > 1 && width_of_line(items) > m_size.x &&
           std::ranges::none_of(items, [](const wxSizerItem* item) {
             return dynamic_cast<wxPanel*>(item->GetWindow()) != nullptr;
           });
  }

  // These two return the height that it took.
  int place_in_lines() const {
    const Items items = shown_windows();
    int top = 0;
    for (std::span<wxSizerItem* const> rest(items); !rest.empty();) {
      std::size_t count = 1;
      while (count < rest.size() && width_of_line(rest.first(count + 1)) <= m_size.x) ++count;
      top += place_line(rest.first(count), top) + (count < rest.size() ? gap_ : 0);
      rest = rest.subspan(count);
    }
    return top;
  }

  int place_line(std::span<wxSizerItem* const> items, int top) const {
    int height = 0;
    int shares = 0;
    for (const wxSizerItem* item : items) {
      height = std::max(height, item->GetMinSize().y);
      shares += item->GetProportion();
    }
    const int spare = std::max(0, m_size.x - width_of_line(items));
    int left = m_position.x;
    for (const wxSizerItem* item : items) {
      const int share = shares == 0 ? 0 : spare * item->GetProportion() / shares;
      const wxSize size(std::min(width_of(item) + share, m_size.x), item->GetMinSize().y);
      item->GetWindow()->SetSize(left, m_position.y + top + (height - size.y) / 2, size.x, size.y);
      left += size.x + gap_;
    }
    return height;
  }

  wxWindow* window_;
  int gap_;
  int height_of_lines_ = 0;  // none while it is one line
};

class ScrollingPanel final : public wxScrolledWindow {
 public:
  ScrollingPanel(wxWindow* parent, Scroller kind) : kind_(kind) {
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL);
    let_scroll(kind == Scroller::Modest);
  }

  Scroller kind() const { return kind_; }

  void let_scroll(bool may_scroll) {
    if (std::exchange(may_scroll_, may_scroll) == may_scroll) return;
    if (!may_scroll) Scroll(0, 0);
    SetScrollRate(0, may_scroll ? dip(this, kWideGap) : 0);
  }

  // The contents must make do with its width.
  wxSize GetBestVirtualSize() const override { return {1, size_of_contents().y}; }

 private:
  wxSize size_of_contents() const {
    return GetSizer() != nullptr ? GetSizer()->GetMinSize() : wxSize(1, 1);
  }

  wxSize DoGetBestSize() const override {
    return {size_of_contents().x, kind_ == Scroller::Whole ? size_of_contents().y : dip(this, 24)};
  }

  Scroller kind_;
  bool may_scroll_ = false;
};

}  // namespace

wxBoxSizer* make_gap_sizer(wxWindow* window, bool horizontal, int gap) {
  return new GapSizer(window, horizontal ? wxHORIZONTAL : wxVERTICAL, gap);
}

wxWindow* make_scroller(wxWindow* parent, Scroller kind) {
  return new ScrollingPanel(parent, kind);
}

void let_children_scroll(wxWindow* window, bool may_scroll) {
  for (wxWindow* child : window->GetChildren()) {
    auto* const panel = dynamic_cast<ScrollingPanel*>(child);
    if (panel != nullptr && panel->kind() == Scroller::Whole) panel->let_scroll(may_scroll);
  }
}

}  // namespace sakkok::gui
