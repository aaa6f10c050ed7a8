#!/usr/bin/env bash
# build.sh quick|optimised FOLDER [-DOPTION...] [TARGET...]: sets a build folder up, and builds in it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
kind=$1 folder=$2
shift 2

options=("-DSAKKOK_WERROR=${SAKKOK_WERROR:-false}")
if [[ $kind == optimised ]]; then
  # One file for each target: it compiles several times faster, and nobody edits in this build.
  options+=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
fi
while [[ ${1:-} == -D* ]]; do
  options+=("$1")
  shift
done

if [[ ! -f $folder/build.ninja || $(cat "$folder/options" 2>/dev/null) != "${options[*]}" ]]; then
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "${options[@]}" >&2
  echo "${options[*]}" >"$folder/options"
fi
if (($# > 0)); then
  cmake --build "$folder" --parallel "${JOBS:-$(nproc)}" --target "$@" >&2
fi
