#!/usr/bin/env bash
# Tests build/windows/NSAKK.EXE under Wine. Usage: run.sh [SUITE...]
# Each suite is a file of suites/, and gets a fresh Wine prefix. Its steps build on one another.
set -euo pipefail
shopt -s extglob
here=$(cd "$(dirname "$0")" && pwd)

# Each suite has a network of its own, with no way out, so its server may listen on every address.
if [[ ${1:-} == --one ]]; then
  as_user=()
  if ((EUID != 0)); then as_user=(--map-current-user --keep-caps); fi
  exec unshare "${as_user[@]}" --net "$0" --isolated "$2"
elif [[ ${1:-} == --isolated ]]; then
  PATH=$PATH:/usr/sbin
  ip link set lo up
  suite=$2
  language=en
  # The screens are looked at in the dark mode of Windows, and on a laptop's 1920 x 1080 at 150%.
  screen=1366x768 dpi=96 theme=light
  if [[ $suite == screens ]]; then theme=dark; fi
  if [[ $suite == screens_150 ]]; then screen=1920x1080 dpi=144 theme=dark; fi
  if [[ $suite == club_* || $suite == guide_hu ]]; then language=hu; fi
  # shellcheck source=tests/windows/wine.sh
  source "$here/wine.sh"
  # shellcheck source=tests/windows/window.sh
  source "$here/window.sh"
  # shellcheck source=tests/windows/native.sh
  source "$here/native.sh"
  # shellcheck source=tests/windows/phone.sh
  source "$here/phone.sh"
  # shellcheck source=tests/windows/members.sh
  source "$here/members.sh"
  start_desktop
  # shellcheck source=/dev/null
  source "$here/suites/${suite%_@(150|hu)}.sh"
  exit
fi

(($# > 0)) || set -- club_year club_night screens screens_150 server new_pc network player papers web engine board signing
# They spend much of their time waiting, so they run side by side.
printf '%s\n' "$@" | xargs --max-procs 3 --max-args 1 "$0" --one
echo "All passed. The screenshots are in build/windows/screenshots/."
