# shellcheck shell=bash disable=SC2154
# It reads only the TrueType fonts that are compiled into the programs.
sed -i '/FT_USE_MODULE/{/tt_driver\|sfnt_module\|psnames_module\|smooth_renderer\|raster1_renderer/!d}' \
  include/freetype/config/ftmodule.h
sed -i '/^#define FT_CONFIG_OPTION_\(USE_LZW\|USE_ZLIB\|MAC_FONTS\|SVG\)\b/d' include/freetype/config/ftoption.h
install_headers include .
CPPFLAGS="-Iinclude $CPPFLAGS -DFT2_BUILD_LIBRARY" archive freetype 1 \
  src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,synth,system}.c \
  src/{truetype/truetype,sfnt/sfnt,psnames/psnames,smooth/smooth,raster/raster}.c
