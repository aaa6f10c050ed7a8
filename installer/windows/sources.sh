# shellcheck shell=bash disable=SC2154
# Fetches Debian's source packages. Sourced by libraries.sh, which sets $cache.

# Runs apt with a private list of sources, so that the system's set-up stays as it is.
private_apt() {
  local program=$1
  shift
  "$program" -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$cache/apt/sources" \
    -o "Dir::State::lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt/cache" \
    -o "APT::Sandbox::User=$(id -un)" "$@"
}

# Copies the system's own entries as source entries, and reads their indexes.
update_source_index() {
  local file
  mkdir -p "$cache"/apt/{sources,lists/partial,cache}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    grep -qsi debian "$file" || continue
    sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" >"$cache/apt/sources/${file##*/}"
  done
  private_apt apt-get -qq update
}

# fetch_source PACKAGE FOLDER [dpkg-source options]: unpacks the newest version that the mirror has.
# A mirror can list a security upload without holding its files, hence the older versions.
fetch_source() {
  local package=$1 folder=$2 downloads=$cache/downloads/$1 version
  shift 2
  if [[ ! -f $downloads/version ]]; then
    for version in $(private_apt apt-cache showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -ruV); do
      rm -rf "$downloads"
      mkdir -p "$downloads"
      if (cd "$downloads" && private_apt apt-get -qq source --download-only --only-source "$package=$version"); then
        echo "$version" >"$downloads/version"
        break
      fi
    done
  fi
  [[ -f $downloads/version ]] || { echo "No source of $package could be fetched." >&2; return 1; }
  dpkg-source --no-copy "$@" -x "$downloads"/*.dsc "$folder"
}

# fetch_upstream_source PACKAGE FOLDER: unpacks the package's original archive, without Debian's changes.
fetch_upstream_source() {
  local package=$1 folder=$2 downloads=$cache/downloads/$1
  if [[ ! -f $downloads/version ]]; then
    rm -rf "$downloads"
    mkdir -p "$downloads"
    (cd "$downloads" && private_apt apt-get -qq source --download-only --only-source --tar-only "$package")
    basename "$downloads"/*.orig.tar.* | sed 's/.*_//; s/\.orig\..*//' >"$downloads/version"
  fi
  mkdir -p "$folder"
  tar -xf "$downloads"/*.orig.tar.* -C "$folder" --strip-components 1
}
