#!/usr/bin/env bash
# Builds build/windows/NSAKK.EXE and tests it under Wine. Usage: run.sh [build | test [TEST...]]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
output=$root/build/windows
export SAKKOK_WINDOWS_CACHE=${SAKKOK_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sakkok/windows}
prefix=$SAKKOK_WINDOWS_CACHE/prefix

build_installer() {
  "$here/libraries.sh"
  "$root/scripts/build.sh" optimised "$output/cmake" -DCMAKE_TOOLCHAIN_FILE="$here/toolchain.cmake" \
    -DSAKKOK_WINDOWS_PREFIX="$prefix" windows_programs windows_tests
  "$here/pack.sh" "$output/cmake" "$prefix" "$output"
  echo "Built $output/NSAKK.EXE"
}

test_installer() {
  "$root/run" build sakk-server sakkctl sakk-engine
  if (($# == 0)) || [[ $* == *club_year* ]]; then "$here/released.sh" "$output/released/NSAKK.EXE"; fi
  "$root/tests/windows/run.sh" "$@"
}

# The recipes of the libraries are written for the sources of that release.
if ! grep -qx VERSION_CODENAME=bookworm /etc/os-release; then
  echo "NSAKK.EXE is built on Debian 12. On another system, run this in a container of Debian 12." >&2
  exit 1
fi
"$root/scripts/install-packages.sh" "$here/packages.txt"
case ${1:-all} in
  all)
    build_installer
    test_installer
    ;;
  build) build_installer ;;
  test) test_installer "${@:2}" ;;
  *)
    echo "Usage: ./run windows [build | test [TEST...]]" >&2
    exit 2
    ;;
esac
