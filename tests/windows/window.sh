# shellcheck shell=bash disable=SC2154,SC2034 # wine.sh sets variables, and the suites use these.
# Drives SAKK.EXE by mouse and keyboard. With --ui-map it tells where its controls are.
# Several people can have a window each; the commands go to that of $user.

declare -A process_of window_of pc_of
user=nobody

# spot NAME COLUMN: 2 and 3 are the middle, 6 is "enabled", 7 the text.
spot() {
  awk -F '\t' -v name="$1" -v column="$2" '$1 == name { last = $column } END { print last }' \
    "$scratch/$user.map" 2>/dev/null
}
text_of() { spot "$1" 7; }
is_shown() { [[ -n $(spot "$1" 2) ]]; }
is_gone() { ! is_shown "$1"; }
is_enabled() { [[ $(spot "$1" 6) == 1 ]]; }
shows() { contains "$(text_of "$1")" "$2"; }

# find_row TABLE TEXT: sets $row to the name of the first row or option that has the text.
find_row() {
  row=$(awk -F '\t' -v table="$1/" -v text="$2" \
    'index($1, table) == 1 && index($7, text) { print $1; exit }' "$scratch/$user.map")
  [[ -n $row ]]
}

# Two maps on, the program has handled what was sent to it before.
has_map_after() { (($(text_of serial) >= $1 + 2)); }
catch_up() { await has_map_after "$(text_of serial)"; }

find_window() {
  window_of[$user]=$(xdotool search --all --onlyvisible --pid "${process_of[$user]}" --name Sakkok | head -n 1)
  [[ -n ${window_of[$user]} ]]
}

# open_window USER [ARGUMENT...]: each user has his own settings, in a folder with accents.
open_window() {
  user=$1
  rm -f "$scratch/$user.map"
  SAKKOK_HOME="C:\\Árvíztűrő\\$user" in_background wine "$programs/SAKK.EXE" --ui-map "Z:$scratch/$user.map" "${@:2}"
  process_of[$user]=$! pc_of[$user]=$pc
  await is_enabled window
  await find_window
  sit_at "$user"
}

sit_at() {
  user=$1
  use_pc "${pc_of[$user]}"
  check timeout "$patience" xdotool windowactivate --sync "${window_of[$user]}"
  catch_up
}

close_window() {
  xdotool key alt+F4
  await has_ended "${process_of[$user]}"
  check wait "${process_of[$user]}"
  unset "window_of[$user]"
}

would_be_second_click() {
  awk -F '\t' -v x="$1" -v y="$2" '$1 == "second-click" && ($2 - x) ^ 2 < $4 ^ 2 && ($3 - y) ^ 2 < $5 ^ 2 { found = 1 }
    END { exit !found }' "$scratch/$user.map"
}

is_pointed_at() {
  local x y
  is_enabled "$1" || return 1
  x=$(spot "$1" 2) y=$(spot "$1" 3)
  xdotool mousemove "$x" "$y"
  catch_up
  is_enabled "$1" && [[ $(spot "$1" 2) == "$x" && $(spot "$1" 3) == "$y" ]] && ! would_be_second_click "$x" "$y"
}

click() {
  await is_pointed_at "$1"
  xdotool click 1
  catch_up
}

# With a hand's pause between the two clicks, in which the first one may be answered.
double_click() {
  await is_pointed_at "$1"
  xdotool click --repeat 2 --delay 150 1
  catch_up
}

click_row() {
  await find_row "$@"
  click "$row"
}

press() {
  xdotool key "$@"
  catch_up
}

fill() {
  click "$1"
  xdotool key Home shift+End BackSpace type -- "$2"
  catch_up
}

# choose CHOICE TEXT: picks the option that has the text.
choose() {
  local keys=(Home) index
  await find_row "$@"
  for ((index = ${row##*/}; index > 0; --index)); do keys+=(Down); done
  click "$1"
  press "${keys[@]}" Return
  await shows "$@"
}

accept() {
  click dialog.ok
  await is_gone dialog
}

cancel() {
  click dialog.cancel
  await is_gone dialog
}

click_move() {
  click "board/$1"
  click "board/$2"
}

desk_tab() {
  local -A tabs=([players]=0 [rounds]=1 [boards]=2 [standings]=3 [crosstable]=4 [log]=6)
  click "desk.tabs/${tabs[$1]}"
}

# Adds the codes of the login slips in view to $code_of. The list may be longer than its box.
declare -A code_of
read_slips() {
  local key login code
  click slips/0
  for key in Home End; do
    press "$key"
    while read -r login code; do code_of[$login]=$code; done < <(
      awk -F '\t' '$1 ~ /^slips\/[0-9]+$/ { split($7, cells, " [|] "); print cells[2], cells[3] }' "$scratch/$user.map")
  done
}

look() {
  catch_up
  screenshot "$1"
}
