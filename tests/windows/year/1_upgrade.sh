# shellcheck shell=bash disable=SC2154,SC2034 # Other files set and use the variables.

step "1. The club installs release 1.0.0 on its laptop, its own PC and Győző's, and plays an evening"
join_wifi 192.168.1.10
for name in gyozo club; do
  use_pc "$name"
  install_windows
  check_exit 0 "$released_installer" /S
done
use_pc laptop
furnish_laptop
install_club_by_wizard "$released_installer"
invitation=$(<"$club/invitation.txt")
open_window titkar --setup 'C:\SAKKOK\setup.txt'
create_administrator "Minta Titkár" "Minta Sakkör"
log_in_at_linux titkar

click nav.club/directing
click directing.new
fill settings.name "Nyitó est"
fill settings.rounds 1
create_championship
printf '%s\n' "Név;Egyesület" "${members[@]/%/;Minta SK}" | save_sheet tagok.csv
import_sheet tagok.csv
read_slips
cancel
take_next_step 1
click start.wooden
accept
take_next_step "$(translated "Type in the results")"
for table in 1 2; do
  await shows dialog "$table. asztal"
  places=$(places_of "$table")
  count_points "$table" "$places"
  for seat in 0 1 2 3; do choose "result.place-$seat" "${places:seat:1}"; done
  click dialog.ok
done
await has_right_standings

use_pc club
log_in_from_slip ori.eva
use_pc gyozo
log_in_from_slip szucs.gyozo
click home.friendly
choose friendly.variant PAIR
choose friendly.clock "3 nap"
for seat in 1 2 3; do choose "friendly.seat$seat" "${members[1 - seat % 2]}"; done
accept
letters=$(ask '[.games[].summary.game_id | tonumber] | max' game list)
exchange_letters
look released

step "   The laptop and the club's PC are upgraded, and Győző goes on playing with the released SAKK.EXE"
close_windows ori.eva titkar
start_wizard "$installer"
for page in language welcome components network; do turn_page "upgrade-$page"; done
finish_wizard
use_pc club
install_expecting 0
come_back club ori.eva
come_back laptop titkar
click nav.club/office
await shows office.status "$(sed -n 's/^project(sakkok VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")"
look upgraded
check has_right_standings
exchange_letters
check answers 8 .snapshot.move_count game show "$letters"
close_windows ori.eva szucs.gyozo
