#include "client/gui/common/table.h"

#include <fmt/format.h>
#include <wx/imaglist.h>
#include <wx/listctrl.h>
#include <wx/platinfo.h>
#include <wx/weakref.h>
#include <wx/wx.h>

#include <numeric>

#include "base/unicode/cell_order.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/paragraph.h"
#include "client/gui/common/table_pictures.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"

namespace sakkok::gui {
namespace {

struct Sorting {
  int column = 0;
  bool ascending = true;
};

// A `row` is an index into `rows`, and a `line` is where the list shows it.
class RowList final : public wxListView {
 public:
  explicit RowList(wxWindow* parent) {
    Create(parent, wxID_ANY, wxDefaultPosition, wxSize(1, 1),
           wxLC_REPORT | wxLC_VIRTUAL | wxLC_SINGLE_SEL | wxBORDER_NONE);
    SetFont(font(Font::Body));
    SetBackgroundColour(colour(Colour::Card));
    // A list's rows are as high as its images: this is the only portable way to give them air.
    AssignImageList(new wxImageList(1, GetCharHeight() + FromDIP(6)), wxIMAGE_LIST_SMALL);
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
      fit_columns();
      // A row may be chosen before the list has its size.
      defer(this, [this] {
        if (GetFirstSelected() >= 0) EnsureVisible(GetFirstSelected());
      });
      event.Skip();
    });
    Bind(wxEVT_LIST_COL_CLICK, [this](wxListEvent& event) { take_title_click(event.GetColumn()); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { event.Skip(!take_sorting_key(event)); });
    Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
      if (!pictures_.rows.empty()) show_tip();
      event.Skip();
    });
  }

  void set_columns(std::vector<Column> columns) {
    if (columns == columns_) return;
    const bool only_widths_change =
        std::ranges::equal(columns, columns_, {}, &Column::title, &Column::title);
    const std::vector<Column> before = std::exchange(columns_, std::move(columns));
    if (only_widths_change) return fit_columns();
    DeleteAllColumns();
    for (const Column& column : columns_) {
      AppendColumn(to_wx(gap_before(GetColumnCount()) + column.title),
                   column.numeric ? wxLIST_FORMAT_RIGHT : wxLIST_FORMAT_LEFT);
    }
    if (!sorting_) return fit_columns();
    // The standings gain columns while they are looked at.
    const auto same = std::ranges::find(columns_, before[sorting_->column].title, &Column::title);
    sorting_->column = static_cast<int>(same - columns_.begin());
    if (same == columns_.end() || same->title.empty()) sorting_.reset();
    show_sorting();
  }

  const std::vector<Column>& columns() const { return columns_; }

  void set_rows(std::vector<Row> new_rows) {
    if (selected_row() >= new_rows.size()) Select(GetFirstSelected(), false);
    const std::optional<std::size_t> chosen = selected_row();
    rows = std::move(new_rows);
    is_filled = true;
    arrange(chosen);
  }

  void set_pictures(CellPictures pictures) {
    if (pictures.count > 0 && GetImageList(wxIMAGE_LIST_SMALL)->GetImageCount() == 0) {
      const int side = GetCharHeight() + FromDIP(6);
      auto* const images = new wxImageList(side, side, false);
      for (int index = 0; index < pictures.count; ++index) images->Add(pictures.draw(index, side));
      AssignImageList(images, wxIMAGE_LIST_SMALL);
    }
    pictures_ = std::move(pictures);
    if (pictures_.rows.empty()) UnsetToolTip();
    Refresh();
  }

  // The row and the column.
  std::optional<std::pair<std::size_t, std::size_t>> cell_under_pointer() const {
    const wxPoint point = ScreenToClient(wxGetMousePosition());
    const long end = std::min<long>(GetItemCount(), GetTopItem() + GetCountPerPage() + 1);
    for (long line = std::max(0L, GetTopItem()); line < end; ++line) {
      wxRect area;
      if (GetItemRect(line, area) && point.y >= area.y && point.y <= area.GetBottom())
        return std::pair(order_.at(line), column_at(point.x));
    }
    return std::nullopt;
  }

  // The keyboard's way to a click on one cell of the chosen row.
  void offer_cells(const std::function<void(std::size_t, std::size_t)>& action) {
    const std::optional<std::size_t> row = selected_row();
    if (!row) return;
    wxMenu menu;
    for (int column = 0; column < GetColumnCount(); ++column) {
      wxString text = to_wx(fmt::format("{}: {}", columns_[column].title, cell(row, column)));
      text.Replace("\t", " ");
      menu.Append(wxID_HIGHEST + column, wxControl::EscapeMnemonics(text));
    }
    wxRect area;
    GetItemRect(GetFirstSelected(), area);
    const wxWeakRef<wxWindow> alive(this);
    const int chosen = GetPopupMenuSelectionFromUser(menu, area.GetBottomLeft());
    if (alive && chosen != wxID_NONE && *row < rows.size()) action(*row, chosen - wxID_HIGHEST);
  }

  std::optional<std::size_t> row_at(long line) const {
    return line >= 0 && line < std::ssize(order_) ? std::optional(order_[line]) : std::nullopt;
  }
  long line_of(std::size_t row) const { return std::ranges::find(order_, row) - order_.begin(); }
  std::optional<std::size_t> selected_row() const { return row_at(GetFirstSelected()); }

  std::size_t column_at(int x) const {
    wxRect row;
    GetItemRect(GetTopItem(), row);
    int column = 0;
    for (x -= row.x; column + 1 < GetColumnCount() && x >= GetColumnWidth(column); ++column) {
      x -= GetColumnWidth(column);
    }
    return column;
  }

  std::vector<Part> parts() const {
    std::vector<Part> parts = title_parts();
    const long end = std::min<long>(GetItemCount(), GetTopItem() + GetCountPerPage() + 1);
    for (long line = std::max(0L, GetTopItem()); line < end; ++line) {
      wxRect area;
      GetItemRect(line, area);
      const auto& cells = rows[order_[line]].cells;
      parts.push_back({std::to_string(line), area.x, area.y, GetClientSize().x, area.height,
                       fmt::to_string(fmt::join(cells, " | "))});
      for (int column = 0; column < GetColumnCount(); ++column) {
        parts.push_back({fmt::format("{}/{}", line, column), area.x, area.y, GetColumnWidth(column),
                         area.height, std::string(cell(order_[line], column))});
        area.x += GetColumnWidth(column);
      }
    }
    return parts;
  }

  std::vector<Row> rows;
  bool is_filled = false;  // Until then it is not known to be empty.

 private:
  CellPictures::Cell picture_of(std::optional<std::size_t> row, std::size_t column) const {
    const auto& all = pictures_.rows;
    return row && *row < all.size() && column < all[*row].size() ? all[*row][column]
                                                                 : CellPictures::Cell();
  }

  void show_tip() {
    const auto cell = cell_under_pointer();
    const wxString tip = cell ? to_wx(picture_of(cell->first, cell->second).tip) : wxString();
    if (tip == GetToolTipText()) return;
    tip.empty() ? UnsetToolTip() : SetToolTip(tip);
  }

  // Up, down, and then as the rows were given.
  void take_title_click(int column) {
    if (column < 0 || column >= std::ssize(columns_) || !columns_[column].sorts) return;
    if (!sorting_ || sorting_->column != column) return sort(Sorting{column});
    sort(sorting_->ascending ? std::optional(Sorting{column, false}) : std::nullopt);
  }

  bool take_sorting_key(const wxKeyEvent& event) {
    if (event.GetModifiers() != wxMOD_CONTROL) return false;
    switch (const int key = event.GetKeyCode()) {
      case WXK_RIGHT: sort(next_sorting(1)); return true;
      case WXK_LEFT: sort(next_sorting(-1)); return true;
      case WXK_UP:
      case WXK_DOWN:
        if (std::optional<Sorting> wanted = sorting_ ? sorting_ : next_sorting(1)) {
          wanted->ascending = key == WXK_UP;
          sort(wanted);
        }
        return true;
      default: return false;
    }
  }

  // Beyond the last column, and before the first, the rows are as they were given.
  std::optional<Sorting> next_sorting(int step) const {
    const int count = static_cast<int>(columns_.size());
    const int unsorted = step > 0 ? -1 : count;
    for (int column = (sorting_ ? sorting_->column : unsorted) + step;
         column >= 0 && column < count; column += step) {
      if (columns_[column].sorts) return Sorting{column};
    }
    return std::nullopt;
  }

  void sort(std::optional<Sorting> sorting) {
    sorting_ = sorting;
    show_sorting();
    arrange(selected_row());
    if (!rows.empty()) EnsureVisible(std::max(0L, GetFirstSelected()));
  }

  // The toolkit's own arrow is faint, and covers the end of a title that stands to the right.
  void show_sorting() {
    for (int index = 0; index < GetColumnCount(); ++index) {
      wxListItem heading;
      heading.SetText(to_wx(gap_before(index) + shown_title(index)));
      SetColumn(index, heading);
    }
    fit_columns();
  }

  std::string shown_title(long column) const {
    const bool is_sorted = sorting_ && sorting_->column == column;
    return columns_[column].title + (!is_sorted ? "" : sorting_->ascending ? " ▲" : " ▼");
  }

  // Puts the rows in order. The selection goes with the chosen one, which is no news to anybody.
  void arrange(std::optional<std::size_t> chosen) {
    order_.resize(rows.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (sorting_) {
      std::vector<std::string_view> cells;
      cells.reserve(rows.size());
      for (const std::size_t row : order_) cells.push_back(cell(row, sorting_->column));
      order_ = sorted_cells(cells, sorting_->ascending);
    }
    const wxEventBlocker quiet(this);
    const bool moves = chosen && line_of(*chosen) != GetFirstSelected();
    if (moves) Select(GetFirstSelected(), false);
    SetItemCount(static_cast<long>(rows.size()));
    constexpr long kChosen = wxLIST_STATE_SELECTED | wxLIST_STATE_FOCUSED;
    if (moves) SetItemState(line_of(*chosen), kChosen, kChosen);
    Refresh();
  }

  std::vector<Part> title_parts() const {
    wxRect area;
    if (GetItemCount() > 0) GetItemRect(std::max(0L, GetTopItem()), area);
    std::vector<Part> parts;
    for (int column = 0; column < GetColumnCount(); ++column) {
      parts.push_back({fmt::format("title/{}", column), area.x, 0, GetColumnWidth(column),
                       GetCharHeight(), shown_title(column)});
      area.x += GetColumnWidth(column);
    }
    return parts;
  }

  int least_width(const Column& column) const {
    constexpr int kLeastShared = 90;
    const long index = &column - columns_.data();
    return GetTextExtent(gap_before(index)).x +
           std::max(FromDIP(column.width > 0 ? column.width : kLeastShared),
                    GetTextExtent(to_wx(shown_title(index))).x + FromDIP(18));
  }

  void fit_columns() {
    int room = GetSize().x - wxSystemSettings::GetMetric(wxSYS_VSCROLL_X, this) - FromDIP(2);
    for (const Column& column : columns_) room -= least_width(column);
    const auto shares = [](const Column& column) { return column.width == 0 || column.grows; };
    const int sharing = static_cast<int>(std::ranges::count_if(columns_, shares));
    for (int index = 0; const Column& column : columns_) {
      const int share = shares(column) ? std::max(0, room / sharing) : 0;
      SetColumnWidth(index++, least_width(column) + share);
    }
  }

  std::string_view cell(std::optional<std::size_t> row, long column) const {
    const bool exists = row && *row < rows.size() && column < std::ssize(rows[*row].cells);
    return exists ? rows[*row].cells[column] : std::string_view();
  }

  // A number ends where the next column's text begins.
  std::string gap_before(long column) const {
    const bool follows_number = column > 0 && column < std::ssize(columns_) &&
                                columns_[column - 1].numeric && !columns_[column].numeric;
    return follows_number ? "  " : "";
  }

  wxString OnGetItemText(long line, long column) const override {
    // GTK's list sets a text closer to the column's edge than its title.
    static const bool needs_indent = wxPlatformInfo::Get().GetPortId() == wxPORT_GTK;
    return to_wx(fmt::format("{}{}{}", needs_indent ? " " : "", gap_before(column),
                             cell(row_at(line), column)));
  }

#ifdef __WXMSW__
  // While the keyboard is elsewhere, Windows would paint the chosen row as pale as a stripe.
  WXDWORD MSWGetStyle(long style, WXDWORD* extended) const override {
    constexpr WXDWORD kShowSelectionAlways = 0x0008;
    return wxListView::MSWGetStyle(style, extended) & ~kShowSelectionAlways;
  }
#endif

  int OnGetItemImage(long /*line*/) const override { return -1; }
  int OnGetItemColumnImage(long line, long column) const override {
    return picture_of(row_at(line), column).picture;
  }

  wxItemAttr* OnGetItemAttr(long line) const override {
    if (line >= std::ssize(order_)) return nullptr;
    const Row& row = rows[order_[line]];
    const Colour plain = line % 2 == 0 ? Colour::Card : Colour::Stripe;
    const wxColour background = IsSelected(line)
                                    ? colour(Colour::AccentTint).ChangeLightness(92)
                                    : colour(row.highlighted ? Colour::AccentTint : plain);
    wxFont letters = font(row.highlighted ? Font::Strong : Font::Body);
    // With any other encoding, wxWidgets paints the row on Windows by itself, in its own colours.
    letters.SetEncoding(wxFONTENCODING_SYSTEM);
    look_ = wxItemAttr(colour(row.colour), background, letters);
    return &look_;
  }

  std::vector<Column> columns_;
  std::optional<Sorting> sorting_;
  std::vector<std::size_t> order_;  // each line's row
  CellPictures pictures_;
  mutable wxItemAttr look_;
};

// A table is a panel with two children: the list, and the text that stands for an empty one.
RowList& list_in(wxWindow* panel) { return dynamic_cast<RowList&>(*panel->GetChildren()[0]); }
Label empty_text_in(wxWindow* panel) { return Label(panel->GetChildren()[1]); }

void show_list_or_text(wxWindow* panel) {
  const Label text = empty_text_in(panel);
  const bool says_empty =
      list_in(panel).is_filled && list_in(panel).rows.empty() && !text.window()->GetLabel().empty();
  Control(&list_in(panel)).show(!says_empty);
  text.show(says_empty);
}

}  // namespace

Table::Table(wxWindow* parent, std::string_view name, std::vector<Column> columns)
    : Control(new wxPanel(parent)) {
  window_->SetBackgroundColour(colour(Colour::Card));
  auto* const list = new RowList(window_);
  wxWindow* const text = make_paragraph(window_);
  text->SetFont(font(Font::Body));
  text->SetBackgroundColour(colour(Colour::Card));
  text->SetForegroundColour(colour(Colour::Muted));
  text->Hide();
  window_->SetSizer(new wxBoxSizer(wxVERTICAL));
  window_->GetSizer()->Add(list, 1, wxEXPAND);
  window_->GetSizer()->Add(text, 0, wxEXPAND | wxALL, dip(window_, 2));
  list->set_columns(std::move(columns));
  set_name(list, name, [list] { return list->parts(); });
  set_name(text, fmt::format("{}/empty", name));
}

void Table::set_columns(std::vector<Column> columns) const {
  list_in(window_).set_columns(std::move(columns));
}

std::string Table::column_title(std::size_t column) const {
  return list_in(window_).columns().at(column).title;
}

void Table::set_rows(std::vector<Row> rows) const {
  list_in(window_).set_rows(std::move(rows));
  show_list_or_text(window_);
}

void Table::set_empty_text(std::string_view text) const {
  empty_text_in(window_).set(text);
  show_list_or_text(window_);
}

std::optional<std::size_t> Table::selected() const { return list_in(window_).selected_row(); }

void Table::select(std::optional<std::size_t> row) const {
  RowList& list = list_in(window_);
  const wxEventBlocker quiet(&list);
  if (const auto before = selected()) list.Select(list.line_of(*before), false);
  if (!row || *row >= list.rows.size()) return;
  list.Select(list.line_of(*row));
  list.Focus(list.line_of(*row));
}

void Table::on_select(Action action) const {
  for (const auto& type : {wxEVT_LIST_ITEM_SELECTED, wxEVT_LIST_ITEM_DESELECTED}) {
    list_in(window_).Bind(type, [panel = window_, action](wxListEvent&) { defer(panel, action); });
  }
}

void Table::on_open(std::function<void(std::size_t)> action) const {
  RowList* const list = &list_in(window_);
  list->Bind(wxEVT_LIST_ITEM_ACTIVATED, [list, action = std::move(action)](wxListEvent& event) {
    defer(list, [list, action, row = list->row_at(event.GetIndex())] {
      if (row && *row < list->rows.size()) action(*row);
    });
  });
}

void Table::on_click(std::function<void(std::size_t, std::size_t)> action) const {
  RowList* const list = &list_in(window_);
  list->SetCursor(wxCURSOR_HAND);
  list->Bind(wxEVT_CHAR_HOOK, [list, action](wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const bool asks =
        key == WXK_MENU || key == WXK_WINDOWS_MENU || (key == WXK_F10 && event.ShiftDown());
    if (!asks) return event.Skip();
    defer(list, [list, action] { list->offer_cells(action); });
  });
  list->Bind(wxEVT_LEFT_DOWN, [list, action = std::move(action)](wxMouseEvent& event) {
    event.Skip();
    if (const auto cell = list->cell_under_pointer()) {
      defer(list, [list, action, row = cell->first, column = cell->second] {
        if (row < list->rows.size()) action(row, column);
      });
    }
  });
}

void Table::on_click_or_open(const std::function<void(std::size_t)>& action) const {
  on_click([action](std::size_t row, std::size_t) { action(row); });
  on_open(action);
}

void set_cell_pictures(const Table& table, CellPictures pictures) {
  list_in(table.window()).set_pictures(std::move(pictures));
}

}  // namespace sakkok::gui
