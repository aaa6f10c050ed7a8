#!/usr/bin/env bash
# stage.sh BUILD PREFIX STAGE: lays out the installer's two components as they will be installed.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build=$1 prefix=$2 stage=$3
player=$stage/player
pgsql=$stage/server/pgsql

# With a byte order mark and CR LF, every Notepad shows the accents and the lines.
for_notepad() { sed '1s/^/\xef\xbb\xbf/; s/$/\r/' "$1" >"$2"; }

rm -rf "$stage"
mkdir -p "$player/licences" "$pgsql"/{bin,lib}

cp "$build/bin/sakk.exe" "$player/SAKK.EXE"
cp "$build"/bin/{sakkctl,sakk-engine,sakk-setup}.exe "$player"
for_notepad "$here/guide/olvass.el" "$player/olvass.el"
for_notepad "$here/guide/readme.txt" "$player/readme.txt"

cp "$build/bin/sakk-server.exe" "$stage/server"
cp "$prefix"/pgsql/bin/{postgres,initdb,pg_ctl,pg_dump}.exe "$prefix/pgsql/bin/libpq.dll" "$pgsql/bin"
cp "$(x86_64-w64-mingw32-gcc-posix -print-file-name=libwinpthread-1.dll)" "$pgsql/bin"
cp "$prefix"/pgsql/lib/{plpgsql,dict_snowball}.dll "$pgsql/lib"
cp -r "$prefix/pgsql/share" "$pgsql"
# The database runs on UTC. The other zones are 600 files, each of which a virus scanner would check.
find "$pgsql/share/timezone" -mindepth 1 ! -path '*/timezone/UTC' -delete

for_notepad "$here/../../LICENSE" "$player/licences/Sakkok.txt"
for file in "$prefix"/licences/*.version; do
  name=$(basename "$file" .version)
  [[ $name == googletest ]] && continue
  for_notepad "$prefix/licences/$name.txt" "$player/licences/$name $(sed 's/^[0-9]*://' "$file").txt"
done
# The compiler's own libraries, the installer, the fonts, and the licences that Debian's files only point to.
for package in mingw-w64-common gcc-mingw-w64-base nsis-common fonts-dejavu-core; do
  for_notepad "/usr/share/doc/$package/copyright" "$player/licences/$package.txt"
done
for licence in Apache-2.0 LGPL-2 LGPL-2.1 MPL-1.1 GPL-3 CC0-1.0; do
  for_notepad "/usr/share/common-licenses/$licence" "$player/licences/$licence.txt"
done
