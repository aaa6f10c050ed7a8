# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets variables, and club.sh uses these.
# Takes the pictures of the guides, for `./run pictures`. The names are invented.

# shellcheck source=tests/windows/year/club.sh
source "$here/year/club.sh"
pictures=$output/pictures/$language
rm -rf "$pictures"
mkdir -p "$pictures"

# With few colours, a picture takes little room in the repository.
shrink() { convert - +repage -strip +dither -colors 128 "PNG8:$pictures/$1.png"; }
take_window() { import -silent -screen -frame -window "$(xdotool getactivewindow)" png:- | shrink "$1"; }
take() {
  xdotool mousemove 0 0
  catch_up
  take_window "$1"
}

step "Installing"
join_wifi 192.168.1.10
furnish_laptop
start_wizard "$installer"
turn_page wizard-language
turn_page wizard-welcome
tick_club_server
take_window installer
for page in components folder network; do turn_page "wizard-$page"; done
finish_wizard
invitation=$(<"$club/invitation.txt")
open_window titkar --setup 'C:\SAKKOK\setup.txt'
await is_enabled join.restore
take set-up
create_administrator "Minta Titkár" "$(if_hungarian "Minta Sakkör" "Sample Chess Club")"
log_in_at_linux titkar
sakkctl_as titkar web set --on yes >/dev/null

step "Directing"
click nav.club/directing
click directing.new
fill settings.name "$(if_hungarian "Őszi kupa" "Autumn Cup")"
fill settings.rounds 3
choose settings.way "$(translated "On wooden boards")"
take new-championship
click settings.tabs/3
fill settings.seed 2010
create_championship
{
  if_hungarian "Név;Egyesület;Élő" "Name;Club;Rating"
  for at in "${!members[@]}"; do echo "${members[at]};Minta SK;$((1900 - 45 * at))"; done
} | save_sheet roster.csv
click players.import
answer_file_dialog "$papers\\roster.csv" import.file
await is_enabled dialog.ok
take import
click dialog.ok
await is_shown slips/0
read_slips
cancel
desk_tab rounds
click round.draw
await is_shown seating/1
take seating
switch_phone_on 900
hand_out_phone_slips 192.168.1.10
start_round 1
places=$(places_of 1)
report_by_phone 1 "$places"
confirm_by_phone 1
montage "$output/screenshots/$suite-$language"-phone-{result,confirm}.png -background gray -geometry +6+6 png:- |
  shrink phone
take_next_step "$(translated "Type in the results")"
fill result.digits "$(places_of 2)"
take result
accept
start_round 2
type_true_results 1 2
desk_tab standings
await shows desk.next 3
take standings
click nav.club/office
await is_shown office.last-copy
take office

step "Playing"
login=$(ask '.accounts[] | select(.name == "Őri Éva") | .login' account list)
open_window "$login" "$invitation"
click login.first-time
fill join.login "$login"
fill join.code "${code_of[$login]}"
fill join.password "$password"
fill join.repeat "$password"
take first-login
click join.ok
unset "code_of[$login]"
await find_row home.standings "${members[1]}"
take home
for other in "${!code_of[@]}"; do redeem_at_linux "$other" "${code_of[$other]}"; done
let_computer_play_for "${!code_of[@]}"
sakkctl_as titkar round start "$cup" --online >/dev/null
game=$(ask '.rounds[2].tables[] | select(any(.seats[]; .person.name == "Őri Éva")) | .game_id' championship show "$cup")
for _ in 1 2; do move_a_pawn "$game"; done
await is_shown "nav.club/game/$game/badge"
take table
log_in_at_linux "$login"
# With his window in front, no notification covers it.
sit_at titkar
sakkctl_as "$login" dispute open "$game" --reason "$(if_hungarian "Megcsúszott az egér." "My mouse slipped.")" >/dev/null
click nav.club/disputes
click disputes/0
click case.take
await is_shown case.give-back
take case
