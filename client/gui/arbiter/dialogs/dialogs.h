#pragma once

#include "client/gui/arbiter/championship/open_championship.h"

// Each is modal. What one gets by reference must be the caller's own copy, not the open
// championship's record.
namespace sakkok::gui {

// settings_dialog.cc
void create_championship(Club& club);
void copy_championship(OpenChampionship& directed);
void remove_championship(OpenChampionship& directed);
void edit_settings(OpenChampionship& directed);

// import_dialog.cc
void import_roster(OpenChampionship& directed);

// entry_dialogs.cc
void add_members(OpenChampionship& directed);
void add_new_player(OpenChampionship& directed);
void withdraw_player(OpenChampionship& directed, const api::Entry& entry);
void remove_players(OpenChampionship& directed);
void edit_entry(OpenChampionship& directed, const api::Entry& entry);
void deduct_points(OpenChampionship& directed, const api::Entry& entry);
void renew_slips(OpenChampionship& directed);

// start_dialog.cc
void start_round(OpenChampionship& directed, int number);

// seating_dialogs.cc
void move_table(OpenChampionship& directed, const api::Round& round, const api::Table& table);
void swap_players(OpenChampionship& directed, const api::Round& round);

// round_dialogs.cc
void schedule_round(OpenChampionship& directed, const api::Round& round);
void annul_round(OpenChampionship& directed, const api::Round& round);
void hold_or_resume_round(OpenChampionship& directed, const api::Round& round);

// announcement_dialog.cc
void announce_to_players(OpenChampionship& directed);

// result_dialog.cc
void correct_result(OpenChampionship& directed, const api::Round& round, const api::Table& table);
// The wooden tables that have none, one after another.
void enter_missing_results(OpenChampionship& directed, int number, int first_table = 0);

// audit_dialog.cc
void check_audit(Club& club);

}  // namespace sakkok::gui
