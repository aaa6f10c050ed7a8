# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets variables, and the chapters use these.
# The club of the year, and what its people do again and again. The names are invented.

# At a wooden board they always finish in this order, so the test can add up the points by itself.
members=("Őri Éva" "Szűcs Győző" "Nagy Pál" "Kiss Ödön" "Bíró Béla" "Fehér Ilona" "Tóth Árpád"
  "Szentgyörgyi-Kovács Erzsébet")
nickname="Kovács Erzsi"
declare -A points link_of
season="2027-es évad"
stick=$scratch/stick
papers='C:\Klubpapírok'
released_installer=$output/released/NSAKK.EXE

furnish_laptop() {
  add_printer
  mkdir "$drive/Klubpapírok"
}

# save_sheet NAME: standard input, as Hungarian Excel saves a CSV file.
save_sheet() { iconv -t WINDOWS-1250 | sed 's/$/\r/' >"$drive/Klubpapírok/$1"; }

# Leaves the login slips of the new members open.
import_sheet() {
  click players.import
  answer_file_dialog "$papers\\$1" import.file
  click dialog.ok
  await is_shown slips/0
}

tick_in_picker() {
  fill picker.search "$1"
  await is_gone picker/1
  click_row picker "$1"
}

has_entered() { shows players.count "$(translated "Entered: {0}. In the next draw: {1}." | sed "s/{0}/$1/; s/{1}/$2/")"; }

# new_championship NAME ROUNDS: leaves its settings open.
new_championship() {
  sit_at titkar
  click nav.club/directing
  click directing.tabs/0
  click directing.new
  fill settings.name "$1"
  fill settings.rounds "$2"
  choose settings.season "$season"
  choose settings.way "$(translated "On wooden boards")"
}

# Accepts the settings, and sets $cup.
create_championship() {
  accept
  await is_shown desk.name
  cup=$(ask '[.championships[].championship_id | tonumber] | max' championship list)
}

open_desk() {
  click nav.club/directing
  click directing.tabs/0
  click_row directing "$1"
  await shows desk.name "$1"
}

take_next_step() {
  await shows desk.next "$1"
  click desk.next
}

start_round() {
  take_next_step "$1"
  await is_shown start.wooden
  accept
  await is_shown seating/0
}

# seated TABLE [ROUND]: the four names from Red on, by default in the latest round.
seated() { ask ".rounds[${2:-0} - 1].tables[$1 - 1].seats[].person.name" championship show "$cup"; }

# places_of TABLE [ROUND]: as they are typed, such as 2134.
places_of() {
  local name place member
  local -a names
  mapfile -t names < <(seated "$@" | sed "s/$nickname/${members[7]}/")
  for name in "${names[@]}"; do
    place=1
    for member in "${members[@]}"; do
      [[ $member != "$name" ]] || break
      if contains "${names[*]}" "$member"; then ((++place)); fi
    done
    printf %d "$place"
  done
}

# count_points TABLE PLACES
count_points() {
  local -a for_place=(- 4 2 1 0)
  local seat=0 name
  while read -r name; do
    name=${name/$nickname/${members[7]}}
    points[$cup $name]=$((${points[$cup $name]:-0} + for_place[${2:seat++:1}]))
  done < <(seated "$1")
}

# type_results PLACES...: for the tables that have none yet.
type_results() {
  take_next_step "$(translated "Type in the results")"
  click result.digits
  local places
  for places; do xdotool type "$places" && xdotool key Return; done
  await is_gone dialog
}

type_true_results() {
  local table places=()
  for table; do
    places+=("$(places_of "$table")")
    count_points "$table" "${places[-1]}"
  done
  type_results "${places[@]}"
}

# cell TABLE NAME COLUMN: of the row that has the name, counted from 1.
cell() { find_row "$1" "$2" && text_of "$row" | awk -F ' [|] ' -v column="$3" '{ print $column }'; }
has_cell() { [[ $(cell "${@:1:3}") == "$4" ]]; }

has_right_standings() {
  local name
  for name in "${members[@]}"; do
    answers "${points[$cup $name]}" ".rows[] | select(.person.name == \"$name\") | .points.value // 0" standings "$cup" ||
      return 1
  done
}

# Makes the championship public, and gives each player the link of his slip's QR code.
hand_out_phone_slips() {
  local link
  click desk.phones
  click phones.public
  await shows phones.address "http://$1:7256/"
  look phones
  click phones.print
  await is_enabled preview.pdf
  look phone-slips
  answer_file_dialog "$papers\\cédulák-$cup.pdf" preview.pdf
  await is_gone print-preview
  cancel
  link_of=()
  for link in $(qr_codes_in "$drive/Klubpapírok/cédulák-$cup.pdf"); do
    visit "$link"
    link_of[$(page_text h1)]=$link
  done
  check test "${#link_of[@]}" = 8
}

# pick_up_phone TABLE SEAT: that player's, with the seats counted from 1.
pick_up_phone() { visit "${link_of[$(seated "$1" | sed -n "$2p")]}"; }

send_from_phone() {
  tap '[data-act=report] button'
  await page_shows "$(translated "It counts once an opponent confirms it.")"
}

# report_by_phone TABLE PLACES
report_by_phone() {
  local seat
  pick_up_phone "$1" 1
  for seat in 0 1 2 3; do tap "[name=place-$seat][value='${2:seat:1}']"; done
  look_at_phone phone-result
  send_from_phone
}

confirm_by_phone() {
  pick_up_phone "$1" 2
  await page_shows "$(translated "That is right")"
  look_at_phone phone-confirm
  tap '[data-act=confirm] button'
  await answers GAME_STATE_FINISHED ".rounds[-1].tables[$1 - 1].state" championship show "$cup"
}

enter_true_result_by_phones() {
  local places
  places=$(places_of "$1")
  count_points "$1" "$places"
  report_by_phone "$1" "$places"
  confirm_by_phone "$1"
}

# Győző and Éva each move both their armies once in the game of letters.
exchange_letters() {
  local person
  for person in szucs.gyozo ori.eva szucs.gyozo ori.eva; do
    sit_at "$person"
    await is_at_home
    click_row home.games PAIR
    move_a_pawn "$letters"
  done
}

close_windows() {
  local person
  for person; do
    sit_at "$person"
    close_window
  done
}

# come_back PC USER: he is logged in without being asked.
come_back() {
  use_pc "$1"
  open_window "$2"
  await is_shown nav.club/home
  await is_gone alert
}
