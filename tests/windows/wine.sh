# shellcheck shell=bash disable=SC2034,SC2154 # run.sh sets variables, and the suites use these.
# Windows PCs of the test's own: Wine prefixes that share a screen, gone when the test ends.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
output=$root/build/windows
scratch=$(mktemp -d -t sakkok-wine.XXXXXX)
export WINEDEBUG=${WINEDEBUG:--all} LANG=C.UTF-8
# No offers of downloads, and no entries in the Linux desktop's menus.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# Wine must not find this machine's printers.
export CUPS_SERVER=$scratch/no-cups
unset SAKKOK_HOME LANGUAGE "${!LC_@}"

# use_pc NAME: the commands that follow go to that PC.
use_pc() {
  pc=$1
  export WINEPREFIX=$scratch/$pc.pc
  drive=$WINEPREFIX/drive_c
  programs=$drive/SAKKOK
  club=$drive/ProgramData/Sakkok
  start_menu="$drive/ProgramData/Microsoft/Windows/Start Menu/Programs/Sakkok"
  printout=$drive/printout.ps
}
use_pc laptop

uninstall_key='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Sakkok'
service_key='HKLM\System\CurrentControlSet\Services\Sakkok'
patience=${SAKKOK_PATIENCE:-600}

# Runs a command until the test ends.
started=()
in_background() {
  "$@" >>"$scratch/background.log" 2>&1 &
  started=("$!" "${started[@]}")
}

clean_up() {
  local status=$? process prefix
  if ((status != 0)); then
    screenshot failure || true
    tail -n 20 "$scratch/background.log" "$club"/*.{log,txt} "$club"/*/*.log 2>/dev/null >&2 || true
  fi
  switch_phone_off || true
  for prefix in "$scratch"/*.pc; do WINEPREFIX=$prefix wineserver --kill || true; done
  for process in "${started[@]}"; do
    if kill "$process" 2>/dev/null; then wait "$process" || true; fi
  done
  rm -rf "$scratch"
}
trap clean_up EXIT

step() { printf '%-10s %4d s  %s\n' "$suite" "$SECONDS" "$*"; }

fail() {
  local depth
  echo "$suite FAILED: $*" >&2
  for ((depth = 1; depth < ${#BASH_SOURCE[@]} - 1; ++depth)); do
    echo "  at line ${BASH_LINENO[depth - 1]} of ${BASH_SOURCE[depth]##*/}" >&2
  done
  exit 1
}

check() { "$@" || fail "$*"; }
check_not() { if "$@"; then fail "not $*"; fi; }
has_ended() { ! kill -0 "$1" 2>/dev/null; }
contains() { [[ $1 == *"$2"* ]]; }

await() {
  local deadline=$((SECONDS + patience))
  until "$@"; do
    ((SECONDS < deadline)) || fail "waiting for $*"
    sleep 0.2
  done
}

free_port() {
  /usr/bin/python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}

# join_wifi ADDRESS: the hall's network is a cable with nothing at its other end.
join_wifi() {
  ip link delete wifi 2>/dev/null || true
  ip link add wifi type veth peer name nowhere
  ip address add "$1/24" dev wifi
  ip link set nowhere up
  ip link set wifi up
}

# Services run only while Wine's server does.
boot_windows() {
  wineserver --persistent
  wineboot >>"$scratch/background.log" 2>&1
}

switch_off() {
  wineserver --kill
  wineserver --wait
}

restart_windows() {
  switch_off
  boot_windows
}

# Wine takes its language and code pages from the locale, and its keyboard from the screen.
speak_hungarian() {
  mkdir "$scratch/locales"
  localedef --inputfile hu_HU --charmap UTF-8 "$scratch/locales/hu_HU.UTF-8"
  export LOCPATH=$scratch/locales:/usr/lib/locale LANG=hu_HU.UTF-8
  msgcat --use-first "$root"/po/hu/*.po | msgfmt --output-file "$scratch/locales/sakkok.mo" -
}

if_hungarian() { if [[ $language == hu ]]; then echo "$1"; else echo "$2"; fi; }

# One of the program's messages, as this Windows shows it.
translated() {
  [[ $language == hu ]] || { echo "$1" && return; }
  /usr/bin/python3 -c 'import gettext, sys
print(gettext.GNUTranslations(open(sys.argv[1], "rb")).gettext(sys.argv[2]))' "$scratch/locales/sakkok.mo" "$1"
}

start_desktop() {
  # Each suite's screen has the number 0, and X compiles a keyboard into a file of that number.
  exec 9>"$output/keyboard.lock"
  flock 9
  # The screen's socket belongs to this network alone: one in /tmp could replace another screen's.
  in_background Xvfb -displayfd 3 -screen 0 "${screen}x24" -noreset -nolisten tcp -nolisten unix 3>"$scratch/display"
  await test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
  setxkbmap hu
  flock --unlock 9
  if [[ $language == hu ]]; then speak_hungarian; fi
  in_background openbox --sm-disable
  install_windows
}

set_number() { wine reg add "$1" /v "$2" /t REG_DWORD /d "$3" /f >/dev/null; }

install_windows() {
  mkdir "$WINEPREFIX"
  boot_windows
  winecfg -v win10
  if [[ $theme == dark ]]; then
    set_number 'HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize' AppsUseLightTheme 0
  fi
  if ((dpi != 96)); then set_number 'HKCU\Control Panel\Desktop' LogPixels "$dpi"; fi
  # Until its second start Wine gives services no COMSPEC, by which initdb finds cmd.exe.
  restart_windows
}

# The PC is thrown away, and a new one takes its place.
replace_pc() {
  switch_off
  rm -rf "$WINEPREFIX"
  install_windows
}

# compile NAME [LIBRARY...]: one of the tests' own small programs, into $scratch/NAME.exe.
compile() { x86_64-w64-mingw32-gcc-posix "$root/tests/windows/$1.c" "${@:2}" -o "$scratch/$1.exe"; }

# A file of an account that is no administrator. Only root can give one away, but for anybody else
# root's own files are a stranger's.
plant() {
  if ((EUID == 0)); then
    cp /usr/bin/true "$1"
    chown nobody "$1"
  else
    ln -s /usr/bin/true "$1"
  fi
}

add_printer() {
  compile add_printer -lwinspool
  check wine "$scratch/add_printer.exe"
}

screenshot() {
  mkdir -p "$output/screenshots"
  import -silent -window root "$output/screenshots/$suite-$language-$1.png"
}

registry() { wine reg query "$@" 2>/dev/null; }
has_key() { registry "$1" >/dev/null; }
setup_log() { cat "$drive"/users/*/{,AppData/Local/}Temp/sakkok-setup.log 2>/dev/null | iconv -f UTF-16 || true; }

# check_exit CODE PROGRAM [ARGUMENT...]
check_exit() {
  local status=0
  timeout "$patience" wine "${@:2}" || status=$?
  ((status == $1)) || fail "${*:2} exited with $status, not $1. $(setup_log)"
}

installer=$output/NSAKK.EXE
# install_expecting CODE [OPTION...]
install_expecting() { check_exit "$1" "$installer" /S "${@:2}"; }

# Run from a copy, the uninstaller can delete itself and still give its exit code.
uninstall_expecting() {
  cp "$programs/uninstall.exe" "$drive/uninstall.exe"
  check_exit "$1" 'C:\uninstall.exe' /S "${@:2}" "_?=C:\\${programs##*/}"
}

# Leaves its invitation in $scratch/linux-club.
start_linux_server() {
  chmod 711 "$scratch"
  in_background "$root/build/bin/sakk-server" --data-dir "$scratch/linux-club" --listen "127.0.0.1:$1"
  await test -e "$scratch/linux-club/invitation.txt"
}
