#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "client/gui/common/screen.h"
#include "engine/game/record.h"

namespace sakkok::gui {

// The analysis board, for the sidebar.
ScreenFactory analysis_screen(Shell& shell);

// Opens the game on an analysis board of its own, and reviews it. Never for a game that is still
// being played on the server. The viewer's mistakes come first.
void open_review(Shell& shell, const GameRecord& record, AccountId viewer = {});

// A board of the user's own, on which he tries moves of a game that goes on. The computer says
// nothing there, and nobody else sees it.
void open_private_board(Shell& shell, const std::string& key, const GameRecord& record, Army bottom,
                        bool allows_king_warning);

// Asks for a .sakk file, and of several games in it, for one. Throws an Error that names the fault.
std::optional<GameRecord> choose_game();
std::optional<GameRecord> choose_game_in(const std::filesystem::path& file);
// Asks where. False when the user cancels.
bool save_game_as(const GameRecord& record);

// While this says yes, the computer gives no hints or analysis anywhere in the window. It is for
// the time when the user plays a live game on the server.
void withhold_advice_while(std::function<bool()> is_playing);
// Throws an Error that says so, while advice is withheld.
void check_advice_is_allowed();
bool is_advice_withheld();

// The position editor, as a dialog. None when it is cancelled.
enum class VariantChoice { Fixed, Free };
std::optional<Position> edit_position(const Position& position,
                                      VariantChoice choice = VariantChoice::Fixed);

}  // namespace sakkok::gui
