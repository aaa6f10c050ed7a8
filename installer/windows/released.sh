#!/usr/bin/env bash
# released.sh OUTPUT: builds the NSAKK.EXE of release 1.0.0 from its commit, for the test of an upgrade.
# Its PostgreSQL is built by its own recipe. The other libraries are today's, which saves half an hour.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
commit=ac20bf4 version=1.0.0
cache=${SAKKOK_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sakkok/windows}
own=$cache/released/$version
recipes=$own/source/installer/windows

if [[ ! -f $own/NSAKK.EXE ]]; then
  rm -rf "$own"
  mkdir -p "$own/source"
  git -C "$root" archive "$commit" | tar -x -C "$own/source"
  cp -r "$cache"/{prefix,downloads} "$own"
  rm -r "$own"/prefix/{pgsql,include/libpq*}
  SAKKOK_WINDOWS_CACHE=$own "$recipes/libraries.sh" postgresql-15
  cmake -S "$own/source" -B "$own/cmake" -G Ninja --log-level=WARNING --toolchain "$recipes/toolchain.cmake" \
    -DSAKKOK_WINDOWS_PREFIX="$own/prefix" -DSAKKOK_TESTS=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
  cmake --build "$own/cmake" --parallel "${JOBS:-$(nproc)}" --target windows_programs
  "$recipes/stage.sh" "$own/cmake" "$own/prefix" "$own/stage"
  makensis -V2 -WX -INPUTCHARSET UTF8 -DSTAGE="$own/stage" -DOUTPUT="$own/unfinished.exe" -DVERSION="$version" \
    -DICON="$own/cmake/installer/windows/sakkok.ico" -DPANEL="$own/cmake/installer/windows/panel.bmp" \
    "$recipes/nsis/installer.nsi"
  mv "$own/unfinished.exe" "$own/NSAKK.EXE"
  find "$own" -mindepth 1 -maxdepth 1 -type d -exec rm -rf {} +
fi
install -D "$own/NSAKK.EXE" "$1"
