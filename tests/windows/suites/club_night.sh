# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets variables, and members.sh uses one.
# A whole club night through the windows, on a Hungarian Windows. The names are invented.
# sakkctl only plays for the computer's accounts, and checks what the windows have done.

declare -A name_of=([szucs.gyozo]="Szűcs Győző" [ori.eva]="Őri Éva")
people=(szucs.gyozo ori.eva)
latecomer="Kiss Ödön"
leaver="Nagy Pál"
papers='C:\Őszi kupa'
add_printer
mkdir "$drive/Őszi kupa"
iconv -t WINDOWS-1250 <<'ROSTER' | sed 's/$/\r/' >"$drive/Őszi kupa/névsor.csv"
Név;Egyesület;Élő
Szűcs Győző;Hajdú SK;1850
Őri Éva;Tisza SC;1720
Nagy Pál;Hajdú SK;
Szentgyörgyi-Kovács Erzsébet;Tisza SC;2010
Kiss Ödön;;1495
Bíró Béla;Hajdú SK;1610
Fehér Ilona;Tisza SC;1580
Tóth Árpád;Hajdú SK;1905
Varga Anna;Tisza SC;1440
Ürmös Lőrinc;;1675
Németh Zsófia;Hajdú SK;1790
ROSTER

go_to_desk() {
  sit_at titkar
  click nav.club/desk/1
}

# game_of LOGIN ROUND
game_of() {
  ask ".rounds[$2 - 1].tables[] | select(any(.seats[]; .person.name == \"${name_of[$1]}\")) | .game_id" \
    championship show 1
}

start_round() {
  go_to_desk
  await shows desk.next "$1"
  click desk.next
  await is_shown start.wooden
  look "start-round-$1"
  accept
  for user in "${people[@]}"; do await is_shown "nav.club/game/$(game_of "$user" "$1")"; done
}

# has_everybody_acted DEED: whoever is to move does it, since the two may share a table.
has_everybody_acted() {
  local game
  for user in "${!waiting[@]}"; do
    game=${waiting[$user]}
    # The computer can take a king as early as its third move.
    if ! answers GAME_STATE_FINISHED .summary.state game show "$game"; then
      is_shown "nav.club/game/$game/badge" || continue
      answers GAME_STATE_RUNNING .summary.state game show "$game" || continue
      sit_at "$user"
      "$1" "$game"
    fi
    unset "waiting[$user]"
  done
  ((${#waiting[@]} == 0))
}

# each_in_his_turn DEED ROUND
each_in_his_turn() {
  local -A waiting
  for user in "${people[@]}"; do waiting[$user]=$(game_of "$user" "$2"); done
  await has_everybody_acted "$1"
}

resign() {
  click table.resign
  accept
  await is_gone table.resign
}

both_move() { each_in_his_turn move_a_pawn "$1"; }

both_resign() {
  each_in_his_turn resign "$1"
  await answers ROUND_STATE_FINISHED ".rounds[$1 - 1].state" championship show 1
}

moves_of() { ask '.snapshot.move_count // 0' game show "$1"; }

step "1. The wizard installs the club, and SAKK.EXE leads through creating the administrator"
install_club_by_wizard "$installer" /LISTEN="127.0.0.1:$(free_port)"
check test -e "$start_menu/$(if_hungarian Klubmeghívó "Club invitation").lnk"
invitation=$(<"$club/invitation.txt")
open_window titkar --setup 'C:\SAKKOK\setup.txt'
create_administrator "Minta Titkár" "Minta Sakkör"
check test ! -e "$programs/setup.txt" -a ! -e "$club/setup-code.txt"
check shows nav.club/home "$(if_hungarian Kezdő Home)"
log_in_at_linux titkar

step "2. A roster of 11 is imported from Hungarian Excel's CSV, and the slips are printed"
click nav.club/directing
click directing.new
fill settings.name "Őszi kupa"
fill settings.rounds 3
look new-championship
click settings.tabs/3
click settings.check-in
choose settings.filler 1
fill settings.seed 2010
look settings-rounds
accept
await shows desk.name "Őszi kupa"
click players.import
answer_file_dialog "$papers\\névsor.csv" import.file
await find_row import.rows urmos.lorinc
look import
click dialog.ok
await is_shown slips/0
look slips
read_slips
check test "${#code_of[@]}" = 11
click slips.print
await is_shown print-preview
look slips-preview
print_preview slips
cancel

step "3. Two players log in from their slips, the computer takes the others, and round 1 starts"
for person in "${people[@]}"; do
  log_in_from_slip "$person"
  await shows status.who "${name_of[$person]}"
done
look home
for login in "${!code_of[@]}"; do redeem_at_linux "$login" "${code_of[$login]}"; done
let_computer_play_for "${!code_of[@]}"

go_to_desk
click players.check-in-all
await answers 11 '[.entries[] | select(.checked_in)] | length' championship show 1
click_row players "$latecomer"
click players.check-in
await answers 10 '[.entries[] | select(.checked_in)] | length' championship show 1
look players
start_round 1
both_move 1
look table

step "4. A dispute ends in a takeback"
game=$(game_of szucs.gyozo 1)
sit_at szucs.gyozo
click table.call
fill dispute.text "Megcsúszott az egér."
look call-the-arbiter
accept
await is_shown table.dispute
check test "$(moves_of "$game")" -gt 0
sit_at titkar
click nav.club/disputes
await find_row disputes Megcsúszott
look disputes
click "$row"
click case.take
look case
click case.decide
choose ruling.kind "$(translated "Take moves back")"
click ruling.move
press Home Return
fill ruling.reason "Elölről kezdik."
look ruling
accept
sit_at szucs.gyozo
await shows announcement "Elölről kezdik."
look table-ruled
check contains "$(sakkctl_as titkar rule log 1)" "Elölről kezdik."
check test "$(moves_of "$game")" -lt 4
both_resign 1

step "   One player comes late, and the server is killed in the middle of round 2"
go_to_desk
desk_tab players
click_row players "$latecomer"
click players.check-in
await answers 11 '[.entries[] | select(.checked_in)] | length' championship show 1
start_round 2
both_move 2
go_to_desk
desk_tab boards
look live-boards
game=$(game_of ori.eva 2)
stored_moves='.events | map(select(.kind == "EVENT_KIND_MOVE") | .move)'
moves_before=$(ask "$stored_moves" game show "$game")
sit_at ori.eva
check wine taskkill /f /im sakk-server.exe >/dev/null
await shows status.connection "$(translated Reconnecting…)"
look reconnecting
# Windows restarts a service that has died. Wine does not.
check_exit 0 "$programs/sakk-setup.exe" start-service
await is_gone alert
check test "$moves_before" != "[]"
check answers true "$stored_moves | .[:($moves_before | length)] == $moves_before" game show "$game"
both_move 2
both_resign 2

step "   One player leaves before round 3"
go_to_desk
desk_tab players
click_row players "$leaver"
click players.withdraw
accept
await answers 1 '[.entries[] | select(.withdrawn)] | length' championship show 1
start_round 3
both_move 3
both_resign 3
rounds_of() { ask "[.rounds[] | select(any(.tables[].seats[]; .person.name == \"$1\")) | .number] | @csv" championship show 1; }
check test "$(rounds_of "$latecomer") and $(rounds_of "$leaver")" = "2,3 and 1,2"

step "5. A result of round 1 is corrected, and the table is exported and printed"
points() { ask '[.rows[] | {(.person.name): (.points.value // 0)}] | add' standings 1; }
points_before=$(points)
go_to_desk
desk_tab rounds
click rounds/0
click seating/0
click round.result
# The four places go to the seats in the reverse order.
fill result.digits "$(ask '[.rounds[0].tables[0].seats[] | 5 - .result.place] | join("")' championship show 1)"
fill reason "Felcseréltük a sorrendet."
look correction
accept
check test "$(points)" != "$points_before"
look rounds
for tab in standings crosstable log; do
  desk_tab "$tab"
  look "$tab"
done
check find_row desk.log "Felcseréltük a sorrendet."

winner=$(ask '.rows[0].person.name' standings 1)
for format in xlsx html pdf; do
  click desk.export
  choose export.what "$(translated "The whole championship")"
  choose export.format "${format^^}"
  look export
  answer_file_dialog "$papers\\eredmény.$format" dialog.ok
  await is_gone dialog
done
check contains "$(unzip -p "$drive/Őszi kupa/eredmény.xlsx" 'xl/*.xml')" "$winner"
check grep -qF "$winner" "$drive/Őszi kupa/eredmény.html"
check contains "$(pdftotext -raw "$drive/Őszi kupa/eredmény.pdf" - | tr '\n' ' ')" "$winner"
click desk.export
click export.print
await is_shown print-preview
look table-preview
print_preview table

step "6. Two people play PAIR by correspondence, and one plays STAR offline"
sit_at szucs.gyozo
click nav.club/home
click home.friendly
choose friendly.variant PAIR
choose friendly.clock "$(if_hungarian "3 nap" "3 days")"
for seat in 1 2 3; do choose "friendly.seat$seat" "${name_of[${people[seat % 2]}]}"; done
look friendly
accept
sit_at ori.eva
click nav.club/lobby
await is_shown lobby.table/1/accept
look invitation-to-play
click lobby.table/1/accept
await is_shown table.leave
letters=$(ask '[.games[].summary.game_id | tonumber] | max' game list)
sit_at szucs.gyozo
await is_at_home
click_row home.games PAIR
move_a_pawn "$letters"
for seat in 1 2 3; do
  sit_at "${people[seat % 2]}"
  move_a_pawn "$letters"
done
check test "$(moves_of "$letters")" = 4
look correspondence

click nav.offline
choose setup.variant STAR
look offline-setup
click setup.start
click_move e2 e4
await is_shown moves/3
offline_move=$(text_of moves/3)
look offline
answer_file_dialog "$papers\\csillag.sakk" ctrl+s
await test -s "$drive/Őszi kupa/csillag.sakk"

step "   Every other screen opens"
for section in club/championships club/watch club/archive club/ratings club/profile analysis help; do
  click "nav.$section"
  sleep 1
  look "${section#club/}"
  check is_gone dialog
done
sit_at titkar
click nav.club/members
await find_row members "Őri Éva"
look members

step "7. After a backup and an installation over the top, everything is still there"
click nav.club/office
await is_shown office.local
backups=$(ask '.backups | length' backup list)
click office.backup
await is_shown "backups/$backups"
look office
results() { ask 'del(.made_time)' standings 1 | sha256sum; }
results_before=$(results)
for person in titkar "${people[@]}"; do
  sit_at "$person"
  close_window
done
install_expecting 0

open_window titkar
await shows status.who "Minta Titkár"
click nav.club/directing
click_row directing "Őszi kupa"
desk_tab standings
await shows desk.standings/0 "$winner"
check test "$(results)" = "$results_before"
click nav.club/office
await is_shown "backups/$backups"
click office.audit
click audit.check
await shows audit.verdict "$(translated "The records are intact.")"
look audit
cancel
close_window

open_window szucs.gyozo "$papers\\csillag.sakk"
await shows moves/3 "$offline_move"
click offline.resign
accept
await is_shown offline.review
look offline-over
click nav.club/home
click_row home.games PAIR
move_a_pawn "$letters"
check test "$(moves_of "$letters")" = 5
resign
await answers GAME_STATE_FINISHED .summary.state game show "$letters"
close_window
