# shellcheck shell=bash disable=SC2154
install -D -t "$prefix/include/stb" stb_image.h
printf '#define STB%s\n' _IMAGE_IMPLEMENTATION I_ONLY_PNG I_ONLY_JPEG I_NO_STDIO >image.c
echo '#include "stb_image.h"' >>image.c
archive stb 1 image.c
