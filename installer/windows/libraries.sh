#!/usr/bin/env bash
# libraries.sh [LIBRARY...]: builds the libraries for Windows from Debian's source packages.
#
# Each has a recipe in libraries/, named after its source package, which runs in the unpacked source
# and installs into $prefix. A library is built again when its recipe, compiler or flags change.
# shellcheck disable=SC2034 # The recipes use the variables.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${SAKKOK_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sakkok/windows}
prefix=$cache/prefix
host=x86_64-w64-mingw32
# shellcheck source=installer/windows/sources.sh
source "$here/sources.sh"

# In the order of their dependencies.
all_libraries=(abseil protobuf openssl grpc postgresql-15 libpqxx libsodium fmtlib spdlog icu zlib
  libxlsxwriter pugixml googletest cli11 nlohmann-json3 libpng1.6 wxwidgets3.2 libstb pixman
  freetype cairo qr-code-generator libmicrohttpd curl)
# Not every mirror serves the packaging of these, so they come without it, with the licence in this file.
declare -A own_licence=([pixman]=COPYING [qr-code-generator]=Readme.markdown)

export JOBS=${JOBS:-$(nproc)}
export CC=$host-gcc-posix CXX=$host-g++-posix
export CPPFLAGS="-I$prefix/include -DNDEBUG" LDFLAGS="-L$prefix/lib"
export CFLAGS="-O1 -w -pipe" CXXFLAGS="-O1 -w -pipe -std=gnu++17 -Wa,-mbig-obj"

# archive NAME CHUNK_SIZE SOURCE...: see archive.sh.
archive() {
  "$here/archive.sh" "$prefix/lib/lib$1.a" "${@:2}"
}

# install_headers FOLDER PATH...: copies the headers under FOLDER/PATH to include/PATH.
install_headers() {
  (cd "$1" && find "${@:2}" -type f -regex '.*\.\(h\|hpp\|hxx\|inc\)' -exec cp --parents -t "$prefix/include" {} +)
}

build_library() {
  local name=$1 work=$cache/work/$1
  rm -rf "$work"
  if [[ -v own_licence[$name] ]]; then
    fetch_upstream_source "$name" "$work"
    cp "$work/${own_licence[$name]}" "$prefix/licences/$name.txt"
  else
    fetch_source "$name" "$work"
    cp "$work/debian/copyright" "$prefix/licences/$name.txt"
  fi
  cd "$work"
  # shellcheck source=/dev/null
  source "$here/libraries/$name.sh"
  cp "$cache/downloads/$name/version" "$prefix/licences/$name.version"
}

if [[ ${1:-} == --one ]]; then
  build_library "$2"
  exit
fi

mkdir -p "$cache"/{work,logs,stamps} "$prefix"/{include,lib,licences}
(($# > 0)) || set -- "${all_libraries[@]}"
index_is_fresh=false
for name in "$@"; do
  stamp=$(cat "$here/libraries/$name.sh" "$here/archive.sh" <("$CXX" --version) \
    <(echo "$CPPFLAGS $LDFLAGS $CFLAGS $CXXFLAGS") | sha256sum)
  [[ -f $cache/stamps/$name && $(<"$cache/stamps/$name") == "$stamp" ]] && continue
  if [[ ! -f $cache/downloads/$name/version ]] && ! $index_is_fresh; then
    update_source_index
    index_is_fresh=true
  fi
  rm -f "$cache/stamps/$name"
  TIMEFORMAT="$name for Windows: %0R s, CPU %0U s user and %0S s system"
  if ! time "$here/libraries.sh" --one "$name" >"$cache/logs/$name.log" 2>&1; then
    tail -n 30 "$cache/logs/$name.log" >&2
    echo "Building $name failed. The whole log is $cache/logs/$name.log." >&2
    exit 1
  fi
  echo "$stamp" >"$cache/stamps/$name"
  rm -rf "$cache/work/$name"
done
