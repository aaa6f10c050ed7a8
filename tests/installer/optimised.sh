#!/usr/bin/env bash
# optimised.sh BUILD: asks how the optimised build would compile each file. Building takes minutes.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d -t sakkok-optimised.XXXXXX)
trap 'rm -rf "$scratch"' EXIT

# pkg-config takes half a minute over gRPC, and the quick build has its answers.
grep -E "^[a-z_]*grpc\w*:" "$1/CMakeCache.txt" >"$scratch/CMakeCache.txt"
env --unset=SAKKOK_WERROR "$root/scripts/build.sh" optimised "$scratch"
ninja -C "$scratch" -t commands sakk-server sakk sakkctl sakk-engine load | grep -e ' -c ' >"$scratch/commands"

# Of several levels, the compiler takes the last.
levels=$(sed -E 's/.* (-O[^ ]*) .*/\1/' "$scratch/commands" | sort -u)
if [[ $levels != -O2 ]]; then
  echo "Not everything is compiled with -O2: $levels" >&2
  exit 1
fi
if grep -e ' -Werror' "$scratch/commands" >&2; then
  echo "A warning would stop the build." >&2
  exit 1
fi
