# shellcheck shell=bash disable=SC2154 # wine.sh sets the variables.
# shellcheck disable=SC2119,SC2120 # The argument of `controls` is optional.
# Drives the windows that keep no UI map: the wizard, and the file and print dialogs of Windows.

controls() {
  [[ -e $scratch/controls.exe ]] || compile controls -municode
  wine "$scratch/controls.exe" "$@" | tr -d '\r'
}
has_control() { grep -q "$1" <<<"$(controls)"; }

is_active_other_than() {
  local active
  active=$(xdotool getactivewindow 2>/dev/null) && [[ $active != "$1" ]]
}

# open_system_dialog CONTROL-OR-KEYS: while one of Windows' own dialogs is open, the map stands still.
open_system_dialog() {
  local before title
  before=$(xdotool getactivewindow)
  if [[ $1 == ctrl+* ]]; then
    xdotool key "$1"
  else
    await is_pointed_at "$1"
    xdotool click 1
  fi
  await is_active_other_than "$before"
  title=$(xdotool getactivewindow getwindowname)
  await has_control "^#32770.*$title\$"
  await has_control $'\tfocus\t'
}

# answer_file_dialog PATH CONTROL-OR-KEYS. The path is not typed: on a Hungarian keyboard the backslash
# is AltGr+Q, which does not get from xdotool to Wine.
answer_file_dialog() {
  open_system_dialog "$2"
  await has_control $'^Edit\tfocus'
  check controls "$1" >/dev/null
  press Return
}

# print_preview NAME: prints what the preview shows, and keeps it beside the screenshots.
print_preview() {
  rm -f "$printout"
  await is_enabled dialog.ok
  open_system_dialog dialog.ok
  press Return
  await grep -qs '^%%EOF' "$printout"
  check grep -q '^%%Page: ' "$printout"
  cp "$printout" "$output/screenshots/$suite-$language-$1.ps"
  await is_gone print-preview
}

wizard_texts() { controls | cut -f 3,4; }
is_page_other_than() {
  local now
  now=$(wizard_texts) && [[ $now != "$1" && $now == *Sakkok* ]]
}

# start_wizard INSTALLER [OPTION...]
start_wizard() {
  in_background wine "$@"
  wizard=$!
  await has_control "Choose a language"
}

# turn_page SCREENSHOT
turn_page() {
  local before
  before=$(wizard_texts)
  screenshot "$1"
  xdotool key Return
  await is_page_other_than "$before"
}

# The space that is needed changes with it.
tick_club_server() {
  local before
  before=$(wizard_texts)
  xdotool key Down Down space
  await is_page_other_than "$before"
}

is_new_window_active() {
  local active
  active=$(xdotool getactivewindow 2>/dev/null) && [[ " ${window_of[*]} " != *" $active "* ]]
}
has_no_program() { ! contains "$(wine tasklist)" "$1"; }

# The window that the wizard opens keeps no map, so it is closed again.
finish_wizard() {
  await has_control "^Button.*$(if_hungarian Befejezés Finish)"
  screenshot wizard-finish
  xdotool key Return
  await has_ended "$wizard"
  check wait "$wizard"
  await has_control '^wxWindow.*Sakkok$'
  await is_new_window_active
  xdotool key alt+F4
  await has_no_program SAKK.EXE
}

# install_club_by_wizard INSTALLER [OPTION...]
install_club_by_wizard() {
  start_wizard "$@"
  turn_page wizard-language
  turn_page wizard-welcome
  tick_club_server
  turn_page wizard-components
  turn_page wizard-folder
  turn_page wizard-network
  finish_wizard
}
