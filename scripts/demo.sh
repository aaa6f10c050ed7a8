#!/usr/bin/env bash
# Runs `sakkctl demo` against a server of its own, in a temporary folder that is removed afterwards.
# Usage: demo.sh [--window] [options of sakkctl demo]
# With --window, the user plays in the window, and closing it ends the demo.
set -euo pipefail
bin=${SAKKOK_BIN:-$(cd "$(dirname "$0")/.." && pwd)/build/bin}

window=false
options=()
for word; do
  case $word in
    --window) window=true ;;
    -h | --help) exec "$bin/sakkctl" demo --help ;;
    *) options+=("$word") ;;
  esac
done

# The club is thrown away, so its thousands of commits need not wait for a disk.
scratch=${TMPDIR:-/tmp}
free_megabytes=$(df --output=avail --block-size=1M /dev/shm 2>/dev/null | tail -n 1) || free_megabytes=0
if [[ -z ${TMPDIR:-} && -w /dev/shm ]] && ((free_megabytes > 1000)); then scratch=/dev/shm; fi
folder=$(mktemp -d -p "$scratch" sakkok-demo.XXXXXX)
# Not the user's own settings: his club's login must stay as it is.
export SAKKOK_HOME=$folder/home
# A server that is started as root runs PostgreSQL under another account, which must get through.
chmod 711 "$folder"

started=()
clean_up() {
  local process
  for process in "${started[@]}"; do
    if kill "$process" 2>/dev/null; then wait "$process" || true; fi
  done
  rm -rf "$folder"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

# Waits until the process has written the file, and fails if it ends first.
await_file() {
  until [[ -e $1 ]]; do
    kill -0 "$2" 2>/dev/null || return 1
    sleep 0.1
  done
}

"$bin/sakk-server" --data-dir "$folder/club" --listen 127.0.0.1:0 --web 127.0.0.1:0 \
  >"$folder/server.log" 2>&1 &
started=("$!")
if ! await_file "$folder/club/invitation.txt" $!; then
  cat "$folder/server.log" >&2
  exit 1
fi

if $window; then options+=(--join); fi
"$bin/sakkctl" demo "$folder/club" "${options[@]}" &
started=("$!" "${started[@]}")
if $window && await_file "$SAKKOK_HOME/token" $!; then
  "$bin/sakk" &
  started=("$!" "${started[@]}")
fi
wait $!
