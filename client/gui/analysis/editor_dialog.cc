#include <wx/wx.h>

#include "base/translate.h"
#include "client/core/analysis/position_editor.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/analysis/palette.h"
#include "client/gui/board/board_canvas.h"
#include "client/gui/common/dialog.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok::gui {
namespace {

constexpr int kEditorLabelWidth = 150;

class EditorDialog {
 public:
  EditorDialog(const Position& position, VariantChoice choice)
      : editor_(position),
        is_variant_free_(choice == VariantChoice::Free),
        dialog_(tr("Position editor"), 900),
        columns_(dialog_.body().row({.gap = kWideGap})),
        board_(columns_, "editor.board", {.width = 500, .height = 500},
               {[this] { return scene(); }, [this](const auto& mouse) { on_mouse(mouse); }}),
        side_(columns_.column({.grow = 1, .gap = 6})),
        palette_(side_) {
    side_.note(
        tr("Pick a piece, then click cells. Drag to move a piece; right-click to remove it."));
    add_fields();
    add_buttons();
    text_ = dialog_.body().field(tr("As &text"), 80).text_field("editor.text");
    text_.on_change([this] { read_text(); });
    dialog_.accept(tr("Use this position"), [this] {
      if (text_fault_) throw Error(Cause::BadInput, *text_fault_);
      editor_.position();
      dialog_.close();
    });
    changed();
  }

  std::optional<Position> run() {
    return dialog_.run() ? std::optional(editor_.position()) : std::nullopt;
  }

 private:
  void add_fields() {
    std::vector<std::string> games;
    std::vector<std::string> armies;
    for (const Army army : kArmies) {
      games.push_back(variant_name(kVariants.at(index_of(army))));
      armies.push_back(army_name(army));
    }
    variant_ = side_.field(tr_in("one of the four", "&Game"), kEditorLabelWidth)
                   .choice("editor.variant", games);
    variant_.enable(is_variant_free_);
    variant_.on_change(edit([this] { editor_.set_variant(kVariants.at(variant_.index())); }));
    to_move_ = side_.field(tr("To &move"), kEditorLabelWidth).choice("editor.to_move", armies);
    to_move_.on_change(edit([this] { editor_.set_to_move(kArmies.at(to_move_.index())); }));
    castling_ = side_.check_box("editor.castling", tr("Kings and rooks at home may &castle"));
    castling_.on_change(edit([this] { editor_.allow_castling(castling_.value()); }));
    for (const Army army : kArmies) {
      owner_rows_[army] = side_.field(tr("Owner of {}", army_name(army)), kEditorLabelWidth);
      owners_[army] =
          owner_rows_[army].choice("editor.owner." + std::string(army_text(army)), armies);
      owners_[army].on_change(
          edit([this, army] { editor_.set_owner(army, kArmies.at(owners_[army].index())); }));
    }
  }

  void add_buttons() {
    const Box row = side_.row();
    row.button("editor.start", tr("&Start position"), edit([this] {
                 editor_ = client::PositionEditor(Position::start(editor_.setup().variant));
               }));
    row.button("editor.clear", tr("&Empty board"), edit([this] { editor_.clear(); }));
    side_.button("editor.copy", tr("Set up every army like &Red"),
                 edit([this] { editor_.copy_to_all(Army::Red); }));
    fault_ = side_.paragraph({}, Font::Body, Colour::Danger);
    fault_.name("editor.fault");
  }

  Action edit(Action change) {
    return [this, change = std::move(change)] {
      change();
      changed();
    };
  }

  void changed() {
    text_fault_.reset();
    text_.set({});
    fault_.set({});
    guarded([&] { text_.set(editor_.position().text()); },
            [&](const Error& error) { fault_.set(error.what()); });
    show_fields();
  }

  void read_text() {
    text_fault_.reset();
    guarded(
        [&] {
          const Position position = Position::parse(text_.trimmed());
          if (!is_variant_free_ && position.variant() != editor_.setup().variant) {
            throw Error(Cause::BadInput, tr("This must be a position of {}.",
                                            variant_name(editor_.setup().variant)));
          }
          editor_ = client::PositionEditor(position);
        },
        [&](const Error& error) { text_fault_ = error.what(); });
    fault_.set(text_fault_.value_or(""));
    show_fields();
  }

  void show_fields() {
    const PositionSetup& setup = editor_.setup();
    dialog_.error().clear();
    variant_.select(static_cast<int>(setup.variant));
    to_move_.select(index_of(setup.to_move));
    castling_.set(editor_.allows_castling());
    castling_.show(is_on_star(setup.variant));
    const auto kingless =
        std::ranges::count_if(kArmies, [&](Army one) { return editor_.needs_owner(one); });
    for (const Army army : kArmies) {
      // With fewer than two kings there is nobody to choose from.
      owner_rows_[army].show(editor_.needs_owner(army) && kingless <= 2);
      owners_[army].select(index_of(setup.owners[army]));
    }
    palette_.offer_artillery(!is_on_star(setup.variant));
    board_.redraw();
  }

  client::Scene scene() const {
    PositionSetup setup = editor_.setup();
    const auto held = held_ ? std::exchange(setup.pieces.at(index_of(*held_)), {}) : std::nullopt;
    client::Scene scene = client::scene_of(setup);
    if (held) scene.in_hand = {*held, pointer_};
    return scene;
  }

  void on_mouse(const BoardCanvas::Mouse& mouse) {
    using Act = BoardCanvas::Mouse::Act;
    pointer_ = mouse.point;
    const auto piece_on = [this](Cell cell) { return editor_.setup().pieces.at(index_of(cell)); };
    if (mouse.act == Act::LeftUp && held_) {
      const Cell from = *held_;
      held_.reset();
      if (mouse.cell && *mouse.cell != from) {
        editor_.move(from, *mouse.cell);
      } else {
        const bool replaces = mouse.cell && piece_on(from) != palette_.piece();
        editor_.put(from, replaces ? std::optional(palette_.piece()) : std::nullopt);
      }
    } else if (mouse.act == Act::LeftDown && mouse.cell && !piece_on(*mouse.cell)) {
      editor_.put(*mouse.cell, palette_.piece());
    } else if (mouse.act == Act::RightDown && mouse.cell) {
      editor_.put(*mouse.cell, std::nullopt);
    } else {
      if (held_ || mouse.act == Act::LeftDown) board_.redraw();
      if (mouse.act == Act::LeftDown) held_ = mouse.cell;
      if (mouse.act == Act::Left) held_.reset();
      return;
    }
    changed();
  }

  client::PositionEditor editor_;
  bool is_variant_free_;
  std::optional<Cell> held_;
  BoardPoint pointer_;
  std::optional<std::string> text_fault_;

  Dialog dialog_;
  Box columns_;
  BoardCanvas board_;
  Box side_;
  Palette palette_;
  Choice variant_, to_move_;
  CheckBox castling_;
  PerArmy<Box> owner_rows_;
  PerArmy<Choice> owners_;
  Label fault_;
  TextField text_;
};

}  // namespace

std::optional<Position> edit_position(const Position& position, VariantChoice choice) {
  return EditorDialog(position, choice).run();
}

}  // namespace sakkok::gui
