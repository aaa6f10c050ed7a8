# shellcheck shell=bash disable=SC2154,SC2034 # Other files set and use the variables.

check_in_by_phone() {
  local name
  for name; do
    visit "${link_of[$name]}"
    tap '[data-act=check-in] button'
    await page_shows "$(translated "You are checked in")"
  done
}

step "2. A season begins on wooden boards. The wrong sheet is imported, and taken out again"
sit_at titkar
click office.web
click web.on
accept
click nav.club/directing
click directing.tabs/1
click seasons.new
fill season.name "$season"
double_click dialog.ok
await is_gone dialog
check answers 1 '.seasons | length' season list

new_championship "Őszi kupa" 4
choose settings.format "$(translated Swiss)"
click settings.tabs/3
click settings.check-in
fill settings.seed 2010
create_championship
wooden=$cup

save_sheet kirándulás.csv <<'SHEET'
Név;Egyesület
Őri Éva;Minta SK
Túrás Tibor;Példa TE
Bakancs Bea;Példa TE
Sátor Soma;Példa TE
SHEET
import_sheet kirándulás.csv
cancel
click_row players "Túrás Tibor"
click players.withdraw
look withdraw
click withdraw.several
click picker.all
look take-off
accept
await has_entered 0 0
check answers 9 '.accounts | length' account list
click players.import
answer_file_dialog "$papers\\tagok.csv" import.file
await is_enabled dialog.ok
look import
accept
await has_entered 8 0

step "   The first evening: results come from the phones, one is contested, and one is typed backwards"
switch_phone_on
hand_out_phone_slips 192.168.1.10
check_in_by_phone "${members[@]:1}"
await has_entered 8 7
click_row players "${members[0]}"
double_click players.check-in
await has_entered 8 8
await shows desk.next 1
double_click desk.next
look start-round
double_click dialog.ok
await shows desk.next "$(translated "Type in the results")"
check is_gone dialog
check answers 1 '.rounds | length' championship show "$cup"

enter_true_result_by_phones 1
true_places=$(places_of 2)
count_points 2 "$true_places"
type_results "$(tr 1234 4321 <<<"$true_places")"

start_round 2
enter_true_result_by_phones 1
report_by_phone 2 "$(places_of 2 | tr 12 21)"
pick_up_phone 2 2
tap '#result summary'
tap '[data-act=contest] button'
await find_row seating "$(translated "The players disagree")"
look contested
type_true_results 2
await is_gone nav.club/disputes/badge

step "   The second evening: round 3 is started too early, and the window is closed in mid-dialog"
close_window
restart_windows
come_back laptop titkar
open_desk "Őszi kupa"
click players.reopen_check_in
accept
await has_entered 8 0
check_in_by_phone "${members[@]:0:7}"
await has_entered 8 7
take_next_step 3
await shows start.warnings "${members[7]}"
look start-too-early
accept
await shows desk.next "$(translated "Type in the results")"
click round.annul
fill reason "Korán indítottam, Erzsébet még parkolt."
look annul
accept
check_in_by_phone "${members[7]}"
await shows desk.advice 8
start_round 3
check answers 2 '.rounds[-1].tables | length' championship show "$cup"

take_next_step "$(translated "Type in the results")"
places=$(places_of 1)
count_points 1 "$places"
fill result.digits "$places"
press Return
await is_shown result.saved
fill result.digits 21
look half-typed
# The dialog's own window is closed, and then the program is ended while the dialog is open again.
xdotool key alt+F4
await is_gone dialog
await find_row seating "$(translated "No result yet")"
take_next_step "$(translated "Type in the results")"
await shows result.table 2
fill result.digits 21
check wine taskkill /f /im SAKK.EXE >/dev/null
await has_ended "${process_of[titkar]}"
come_back laptop titkar
open_desk "Őszi kupa"
type_true_results 2

step "   Two rounds later the backward result is noticed, and corrected"
check_not has_right_standings
click rounds/0
click seating/1
click round.result
fill result.digits "$true_places"
fill reason "Fordítva írtam be."
look correction
accept
await has_right_standings
look corrected
start_round 4
enter_true_result_by_phones 1
enter_true_result_by_phones 2
await shows desk.advice "$(translated "The championship is over. Print or export the final result.")"
check has_right_standings
desk_tab standings
look standings
tap 'main nav a'
await page_shows "${members[7]}"
look_at_phone phone-standings
