#!/usr/bin/env bash
# pack.sh BUILD PREFIX OUTPUT: makes OUTPUT/NSAKK.EXE of the programs that BUILD holds.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
build=$1 prefix=$2 output=$3

# makensis signs in a folder of its own.
if [[ -n ${SAKKOK_SIGNING_CERTIFICATE:-} ]]; then
  SAKKOK_SIGNING_CERTIFICATE=$(realpath "$SAKKOK_SIGNING_CERTIFICATE")
fi

rm -f "$output/NSAKK.EXE"
"$here/stage.sh" "$build" "$prefix" "$output/stage"
# Smart App Control looks at every program and DLL that is loaded, the installer's plug-ins too.
export NSISDIR=$output/stage/nsis
mkdir -p "$NSISDIR/Plugins"
ln -s /usr/share/nsis/{Contrib,Include,Stubs} "$NSISDIR"
cp -r /usr/share/nsis/Plugins/amd64-unicode "$NSISDIR/Plugins"
find "$output/stage" \( -iname '*.exe' -o -name '*.dll' \) -exec "$here/sign.sh" {} +

makensis -V2 -WX -INPUTCHARSET UTF8 -DSTAGE="$output/stage" -DOUTPUT="$output/unsigned.exe" \
  -DICON="$build/installer/windows/sakkok.ico" -DPANEL="$build/installer/windows/panel.bmp" \
  -DVERSION="$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")" \
  -DSIGN="$here/sign.sh" "$here/nsis/installer.nsi"
"$here/sign.sh" "$output/unsigned.exe"
mv "$output/unsigned.exe" "$output/NSAKK.EXE"
