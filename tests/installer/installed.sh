#!/usr/bin/env bash
# installed.sh packages|cmake BUILD: installs outside the checkout, and plays a championship there.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d -t sakkok-installed.XXXXXX)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

if [[ $1 == packages ]]; then
  cpack --config "$2/CPackConfig.cmake" -B "$scratch"
  for package in sakkok sakkok-server; do dpkg-deb --extract "$package"_*.deb .; done
  [[ $(dpkg-deb --field sakkok-server_*.deb Depends) == *postgresql*libgrpc* ]]
else
  cmake --install "$2" --prefix "$scratch/usr"
fi

ls usr/lib/systemd/system/sakkok-server.service usr/share/applications/sakkok.desktop
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$2/CMakeCache.txt")
for program in sakk sakk-engine sakk-server sakkctl; do [[ $("usr/bin/$program" --version) == *" $version" ]]; done
SAKKOK_BIN=$scratch/usr/bin "$root/scripts/demo.sh" --players 4 --rounds 1 --level 1 --out results
(($(wc -l <results/standings.csv) == 5))
