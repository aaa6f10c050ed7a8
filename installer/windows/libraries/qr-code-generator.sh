# shellcheck shell=bash disable=SC2154
install -D -t "$prefix/include/qrcodegen" cpp/qrcodegen.hpp
archive qrcodegen 1 cpp/qrcodegen.cpp
