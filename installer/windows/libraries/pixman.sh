# shellcheck shell=bash disable=SC2154
# Plain C only: the papers have few pixels to draw.
cd pixman || exit
IFS=. read -r major minor micro < <(sed -n "s/^PACKAGE_VERSION='\(.*\)'/\1/p" ../configure)
sed "s/@PIXMAN_VERSION_MAJOR@/$major/; s/@PIXMAN_VERSION_MINOR@/$minor/; s/@PIXMAN_VERSION_MICRO@/$micro/" \
  pixman-version.h.in >pixman-version.h
cp pixman.h pixman-version.h "$prefix/include"
mapfile -t sources < <(sed -n '/^libpixman_sources/,/NULL/p' Makefile.sources | grep -o '[a-z0-9-]*\.c\b')
CPPFLAGS="$CPPFLAGS -DPACKAGE=pixman -DTLS=__thread" archive pixman 1 "${sources[@]}"
