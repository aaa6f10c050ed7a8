# shellcheck shell=bash disable=SC2154
# With what the papers need: PDF, PNG, printers, and fonts through FreeType.
cp cairo-version.h src
cd src || exit
printf '#define CAIRO_HAS_%s 1\n' {IMAGE,MIME,OBSERVER,PDF,RECORDING,WIN32}_SURFACE {FT,USER}_FONT PNG_FUNCTIONS \
  >cairo-features.h
echo '#define CAIRO_FEATURES_H' >>cairo-features.h
printf '#define HAVE_%s 1\n' STDINT_H UINT64_T WINDOWS_H CXX11_ATOMIC_PRIMITIVES \
  FT_{GET_X11_FONT_FORMAT,LOAD_SFNT_TABLE,GLYPHSLOT_EMBOLDEN,GLYPHSLOT_OBLIQUE} >config.h
printf '#define SIZEOF_%s\n' 'VOID_P 8' 'INT 4' 'LONG 4' 'LONG_LONG 8' >>config.h
cp cairo{,-deprecated,-features,-ft,-pdf,-version,-win32}.h "$prefix/include"
# shellcheck disable=SC2016 # The variables are make's.
mapfile -t sources < <(make --no-print-directory -f Makefile.sources \
  --eval 'list: ; @printf "%s\n" $(cairo_sources) $(foreach part,ft pdf png win32,$(cairo_$(part)_sources))' list)
CPPFLAGS="-I. $CPPFLAGS -DHAVE_CONFIG_H -DCAIRO_WIN32_STATIC_BUILD" archive cairo 1 "${sources[@]}"
