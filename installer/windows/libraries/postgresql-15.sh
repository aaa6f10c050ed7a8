# shellcheck shell=bash disable=SC2154
# Debian's patches would install into the host's /usr/lib/postgresql, so this is the upstream source.
mkdir upstream
tar -xf "$cache/downloads/postgresql-15"/*.orig.tar.bz2 -C upstream --strip-components=1
cd upstream || exit

# OpenSSL reaches a database on another PC. A folder of its own keeps an earlier libpq out of sight.
mkdir -p static/{include,lib}
cp -r "$prefix/include/openssl" static/include
cp "$prefix"/lib/lib{ssl,crypto}.a static/lib

# With this manifest the programs take paths in UTF-8, as ours do, whatever the system's code page.
cat >utf8.manifest <<'MANIFEST'
<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <activeCodePage xmlns="http://schemas.microsoft.com/SMI/2019/WindowsSettings">UTF-8</activeCodePage>
    </windowsSettings>
  </application>
</assembly>
MANIFEST
# For a DLL, make writes VFT_DLL in place of VFT_APP.
printf '#if VFT_APP == 1\n1 24 "%s"\n#endif\n' "$PWD/utf8.manifest" >>src/port/win32ver.rc

CPPFLAGS=-I$PWD/static/include LDFLAGS="-static-libgcc -L$PWD/static/lib" LIBS=-lws2_32 ./configure \
  --host="$host" --prefix=/pgsql --with-ssl=openssl --without-{readline,ldap,zlib} ZIC=/usr/sbin/zic
make -C src/backend generated-headers
# Each file begins with one of these two headers, and reading <windows.h> is most of its time.
# shellcheck disable=SC2016 # The variables are make's.
precompile='%.h.gch: %.h ; $(CC) $(CFLAGS) $(CPPFLAGS) -x c-header $< -o $@'
make -C src/backend --eval "$precompile" ../include/postgres.h.gch
make -C src/fe_utils --eval "$precompile" ../include/postgres_fe.h.gch
for part in port common timezone backend backend/snowball pl/plpgsql/src interfaces/libpq \
  bin/{initdb,pg_ctl,pg_dump} include; do
  make -j "$JOBS" -C "src/$part" all
  make -C "src/$part" install DESTDIR="$prefix"
done
"$host-strip" "$prefix"/pgsql/{bin/*.exe,bin/*.dll,lib/*.dll}

# Our programs link libpq statically, which PostgreSQL's build does not offer on Windows.
rm -f "$prefix/lib/libpq.a"
"$host-ar" rcs "$prefix/lib/libpq.a" src/interfaces/libpq/{fe-*,libpq-events,pqexpbuffer,pthread-win32,win32}.o
# It has stand-ins for pthreads, whose names the real library has too.
for call in mutex_{init,lock,unlock} {get,set}specific self; do
  "$host-objcopy" --redefine-sym "pthread_$call=libpq_pthread_$call" "$prefix/lib/libpq.a"
done
cp src/common/libpgcommon_shlib.a src/port/libpgport_shlib.a "$prefix/lib"
cp -r "$prefix"/pgsql/include/{libpq,libpq-fe.h,postgres_ext.h,pg_config_ext.h} "$prefix/include"
