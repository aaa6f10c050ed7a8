# shellcheck shell=bash disable=SC2154
./configure --host="$host" --prefix="$prefix" --disable-shared --disable-dependency-tracking \
  --disable-https --disable-bauth --disable-dauth --disable-httpupgrade --disable-doc --disable-examples \
  --disable-curl --with-threads=posix
make -j "$JOBS" -C src/microhttpd install
cp src/include/microhttpd.h "$prefix/include"
