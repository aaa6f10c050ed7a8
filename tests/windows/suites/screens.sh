# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# Opens the screens and dialogs that the club night passes by, in both languages, and leaves their
# pictures. The names are invented.

# look_into PICTURE CONTROL: the control opens a dialog, which is closed unanswered.
look_into() {
  click "$2"
  await is_shown dialog
  look "$1"
  cancel
}

# look_at_tabs PICTURE TABS
look_at_tabs() {
  local tab
  await is_shown "$2/0"
  for ((tab = 0; ; ++tab)); do
    is_shown "$2/$tab" || break
    click "$2/$tab"
    look "$1-$tab"
  done
}

look_at_desk() {
  click nav.club/directing
  look directing
  click_row directing "Őszi kupa"
  await is_enabled desk.tabs/0
  look_at_tabs desk desk.tabs
  click desk.settings
  look_at_tabs settings settings.tabs
  cancel
  look_into announce desk.announce
  look_into export desk.export
  look_into phones desk.phones

  click desk.tabs/0
  click_row players "Szűcs Győző"
  for deed in add new import edit deduct withdraw; do look_into "players-$deed" "players.$deed"; done
  click desk.tabs/1
  click rounds/0
  click seating/0
  for deed in result annul print; do look_into "round-$deed" "round.$deed"; done
  click rounds/1
  click seating/0
  for deed in schedule hold rule; do look_into "round-$deed" "round.$deed"; done
  click desk.tabs/3
  look_into figure desk.standings/0/4
  click desk.tabs/5
  look_into appoint arbiters.appoint

  click desk.projector
  await shows projector/message "Tíz perc szünet"
  look projector-seating
  press Right
  look projector-standings
  press Escape
  await is_gone projector
  sit_at titkar
}

look_at_office() {
  click nav.club/disputes
  await find_row disputes "Rossz órát"
  look disputes
  click "$row"
  await is_shown case.moves
  look case
  click nav.club/members
  click_row members "Szűcs Győző"
  look members
  for deed in new edit reset disable anonymise; do look_into "members-$deed" "members.$deed"; done
  click nav.club/office
  await shows office.status 1.
  look office
  for deed in edit web mail; do look_into "office-$deed" "office.$deed"; done
  look_into audit office.audit
  click office.check
  await is_shown pc.1.finding
  look check-this-pc
  cancel
}

look_at_open_table() {
  local table
  click nav.club/lobby
  click lobby.new
  accept
  await find_row lobby.table "Szűcs Győző"
  table=${row%/*}
  fill lobby.chat "Ki ül le?"
  press Return
  await shows lobby.log "Ki ül le?"
  look lobby-table
  look_into lobby-seat "$table/1/change"
  look_into lobby-remove lobby.remove
  click "$table/leave"
  await is_shown lobby.empty
  click nav.club/home
}

look_at_lobby() {
  for section in home lobby watch archive ratings profile championships; do
    click "nav.club/$section"
    sleep 1
    look "$section"
  done
  click_row championships "Őszi kupa"
  look_at_tabs championship championship.tabs
  click nav.club/profile
  look_into password profile.password
  click nav.club/home
  look_into friendly home.friendly
  look_at_open_table
  click_row home.games PAIR
  await is_shown table.leave
  look correspondence
  look_into leave table.leave
  click table.try
  look private-board
  click private.close
  click "nav.club/game/$live_game"
  look table
  press F9
  look table-folded
  press F9
  look_into resign table.resign
  click table.dispute
  await is_shown case.appeal
  look own-case
  look_into appeal case.appeal
}

# One who is playing gets no review, so this is for the secretary.
look_at_review() {
  click nav.club/archive
  click games/0
  press Return
  await is_shown verdict.lines
  look ending
  click table.review
  await is_shown review.graph
  look review
}

look_at_home_play() {
  click nav.offline
  press ctrl+n
  look offline
  click setup.start
  click_move e3 e4
  await is_shown moves/3
  click offline.resign
  accept
  look offline-out
  click offline.skip
  await is_shown verdict.lines
  look offline-end
  click offline.new
  look_into finished setup.finished
  click nav.analysis
  look analysis
  look_into editor analysis.edit
  click nav.help
  click help.topics
  press Home
  click help.topics/1
  local topic
  for ((topic = 1; topic <= $(find "$root/client/core/help/en" -name '*.html' | wc -l); ++topic)); do
    look "help-$topic"
    press Down
  done
  check shows help.text "$(sed -n 's/^<h[0-9]>\(.*\)<\/h[0-9]>$/\1/p;q' "$root/client/core/help/$language/members.html")"
}

step "A club is in the middle of its second round"
install_expecting 0
start_linux_server 0
set_up_club "$scratch/linux-club"
computers=()
for name in "Őri Éva" "Nagy Pál" "Szentgyörgyi-Kovács Erzsébet" "Kiss Ödön" "Bíró Béla" "Fehér Ilona" \
  "Tóth Árpád" "Varga Anna"; do
  computers+=("gep${#computers[@]}")
  add_member "$name" "${computers[-1]}"
done
add_member "Szűcs Győző" gyozo
let_computer_play_for "${computers[@]}"
{
  sakkctl_as titkar championship create "Őszi kupa" --rounds 3 --time 2h
  sakkctl_as titkar entry add 1 "${computers[@]}"
  sakkctl_as titkar round start 1
  await answers ROUND_STATE_FINISHED '.rounds[0].state' championship show 1
  sakkctl_as titkar entry withdraw 1 gep7
  sakkctl_as titkar entry add 1 gyozo
  sakkctl_as gyozo game create gyozo gep0 gyozo gep0 --variant pair --per-move 3d --leave-days 14
} >/dev/null

for person in titkar gyozo; do
  open_window "$person" "$invitation"
  log_in "$person"
done
sakkctl_as titkar round start 1 >/dev/null
live_game=$(ask '.rounds[1].tables[] | select(any(.seats[]; .person.name == "Szűcs Győző")) | .game_id' \
  championship show 1)
move_a_pawn "$live_game"
{
  sakkctl_as gyozo dispute open "$live_game" --reason "Megcsúszott az egér."
  sakkctl_as titkar account set gep7 --role arbiter
  sakkctl_as titkar championship appoint 1 gep7
  sakkctl_as gep7 dispute dismiss 1 --reason "A lépés szabályos volt."
  sakkctl_as gep0 dispute open "$(ask '.rounds[0].tables[] | select(any(.seats[]; .person.name == "Őri Éva")) | .game_id' \
    championship show 1)" --reason "Rossz órát kaptam."
  sakkctl_as titkar championship announce 1 "Tíz perc szünet a forduló után."
} >/dev/null

# Hungarian has the longer words, so it is the one to try at 150%.
languages=(hu)
if ((dpi == 96)); then languages=(en hu); fi
for language in "${languages[@]}"; do
  step "Every screen opens in $(if_hungarian Hungarian English)"
  for person in gyozo titkar; do
    sit_at "$person"
    if [[ $language == hu ]]; then press alt+v m; fi
    await shows nav.club/home "$(if_hungarian Kezdőlap Home)"
  done
  look_at_desk
  look_at_office
  look_at_review
  sit_at gyozo
  look_at_lobby
  look_at_home_play
done
