#pragma once

#include <array>

#include "api/results.h"
#include "client/gui/arbiter/dialogs/fields.h"

namespace sakkok::gui {

// Every setting of a championship, on five tabs. The first is enough for most.
class SettingsForm {
 public:
  // Once a round is drawn, the game, the format and the seed are only shown.
  SettingsForm(Box box, const api::ChampionshipSettings& settings, bool is_drawn);
  SettingsForm(const SettingsForm&) = delete;
  SettingsForm& operator=(const SettingsForm&) = delete;

  void offer_seasons(std::vector<api::Season> seasons);
  // Throws an Error that names the field that is amiss.
  api::ChampionshipSettings value() const;

 private:
  struct PlaceField {
    Box cell;
    Label caption;
    TextField points;
  };

  void build_general(Box page);
  void build_clock(Box page);
  void build_scoring(Box page);
  void build_running(Box page);
  void build_table(Box page);

  Variant variant() const { return kVariants.at(variant_.index()); }
  api::ClockKind clock_kind() const { return static_cast<api::ClockKind>(clock_.index()); }
  bool uses_place(std::size_t at) const {
    return !shows_partners_ || at == 0 || at + 1 == places_.size();
  }
  void show_variant();
  void show_places(std::vector<double> points);
  void move_tie_break(std::size_t to);
  void show_clock();
  void edit_start_position();
  api::GameSettings game_value() const;
  api::Scoring scoring_value() const;

  api::ChampionshipSettings before_;
  std::vector<api::Season> seasons_;
  std::string start_position_;
  bool shows_partners_ = false;
  api::ClockKind shown_clock_{};
  std::array<int, 6> tie_break_order_{};

  TextField name_, venue_, first_day_, last_day_, forced_bye_, requested_bye_, missed_round_, seed_;
  Choice variant_, format_, finals_, season_, way_, clock_, filler_;
  std::array<PlaceField, 4> places_;
  std::array<Choice, 6> tie_breaks_;
  NumberField rounds_, leave_days_, calls_;
  DurationField base_, move_period_, bonus_, waiting_, break_, delay_, call_timeout_, protest_;
  CheckBox automatic_, sign_up_, check_in_, king_warning_, partner_chat_;
  Label format_note_, draw_note_, position_note_;
  Box leave_row_;
  Banner correspondence_note_;
};

}  // namespace sakkok::gui
