#include "client/gui/board/preferences.h"

#include <wx/wx.h>

#include <array>

#include "base/translate.h"
#include "client/gui/board/speaker.h"
#include "client/gui/common/settings.h"

namespace sakkok::gui {
namespace {

using client::BoardOptions;

struct BoardOption {
  bool BoardOptions::*member;
  std::string_view key;
  std::string_view text;
  std::string_view shortcut;
};

constexpr std::array<BoardOption, 9> kBoardOptions{{
    {&BoardOptions::targets, "board_targets", tr_later("Show where a &piece can go")},
    {&BoardOptions::king_warning, "board_king_warning",
     tr_later("Warn when my &king can be taken")},
    {&BoardOptions::cannon_fire, "board_cannon_fire", tr_later("Show the cells under cannon f&ire"),
     "\tCtrl+F"},
    {&BoardOptions::premoves, "board_premoves", tr_later("Allow p&removes")},
    {&BoardOptions::confirmation, "board_confirmation", tr_later("Con&firm each move")},
    {&BoardOptions::coordinates, "board_coordinates", tr_later("&Coordinates")},
    {&BoardOptions::cell_names, "board_cell_names", tr_later("&Name every cell")},
    {&BoardOptions::animation, "board_animation", tr_later("&Animation")},
    {&BoardOptions::sounds, "board_sounds", tr_later("&Sounds")},
}};

BoardOptions& loaded_board_options() {
  static BoardOptions options = [] {
    BoardOptions saved;
    for (const auto& [member, key, text, shortcut] : kBoardOptions) {
      saved.*member = settings::flag(key, saved.*member);
    }
    return saved;
  }();
  return options;
}

void toggle_board_option(const BoardOption& option) {
  bool& value = loaded_board_options().*option.member;
  value = !value;
  settings::set_flag(option.key, value);
  for (wxWindow* window : wxTopLevelWindows) window->Refresh();
}

}  // namespace

const BoardOptions& board_options() { return loaded_board_options(); }

std::vector<Command> board_option_commands() {
  std::vector<Command> commands;
  commands.reserve(kBoardOptions.size());
  for (const BoardOption& option : kBoardOptions) {
    commands.push_back({.text = tr(option.text) + std::string(option.shortcut),
                        .action = [option] { toggle_board_option(option); },
                        .checked = [option] { return board_options().*option.member; }});
  }
  return commands;
}

void play_sound(client::Sound sound) {
  if (board_options().sounds) sound_speaker(sound);
}

}  // namespace sakkok::gui
