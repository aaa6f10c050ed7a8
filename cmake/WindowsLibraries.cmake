# The lib::NAME targets for Windows: the static libraries that installer/windows/libraries.sh built.

set(SAKKOK_WINDOWS_PREFIX "" CACHE PATH "Where installer/windows/libraries.sh put the libraries")
include_directories(SYSTEM "${SAKKOK_WINDOWS_PREFIX}/include")
link_directories("${SAKKOK_WINDOWS_PREFIX}/lib")
add_compile_definitions(_WIN32_WINNT=0x0a00 NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES)

function(sakkok_windows_library name)
  cmake_parse_arguments(arg "" "" "LINK;DEFINE" ${ARGN})
  add_library(lib::${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(lib::${name} INTERFACE ${arg_LINK})
  target_compile_definitions(lib::${name} INTERFACE ${arg_DEFINE})
endfunction()

sakkok_windows_library(fmt LINK fmt)
sakkok_windows_library(spdlog LINK spdlog lib::fmt DEFINE SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL)
sakkok_windows_library(openssl LINK ssl crypto crypt32 bcrypt ws2_32)
sakkok_windows_library(protobuf LINK protobuf)
sakkok_windows_library(grpc LINK grpc absl lib::protobuf lib::openssl z bcrypt dbghelp iphlpapi ws2_32)
sakkok_windows_library(sodium LINK sodium DEFINE SODIUM_STATIC)
sakkok_windows_library(pqxx LINK pqxx pq pgcommon_shlib pgport_shlib lib::openssl secur32 ws2_32)
sakkok_windows_library(icu LINK icui18n icuuc icudata DEFINE U_STATIC_IMPLEMENTATION)
sakkok_windows_library(minizip LINK minizip z)
sakkok_windows_library(xlsxwriter LINK xlsxwriter minizip z)
sakkok_windows_library(pugixml LINK pugixml)
sakkok_windows_library(stb LINK stb)
sakkok_windows_library(cairo LINK cairo pixman freetype png z gdi32 msimg32 DEFINE CAIRO_WIN32_STATIC_BUILD)
sakkok_windows_library(qrcode LINK qrcodegen)
sakkok_windows_library(http LINK microhttpd z ws2_32)
sakkok_windows_library(curl LINK curl bcrypt crypt32 ws2_32 DEFINE CURL_STATICLIB)
sakkok_windows_library(cli11)
sakkok_windows_library(json)
sakkok_windows_library(gtest LINK gmock_main gmock)
# Property tests run on Linux alone: see sakkok_folder_sources.
sakkok_windows_library(rapidcheck)
sakkok_windows_library(benchmark)

sakkok_windows_library(
  wx DEFINE __WXMSW__ _FILE_OFFSET_BITS=64 wxDEBUG_LEVEL=0
  LINK wx png z comctl32 comdlg32 gdi32 imm32 msimg32 ole32 uuid oleacc oleaut32 rpcrt4 shell32 shlwapi
       uxtheme version winmm winspool ws2_32)
# Compiled in chunks, wxWidgets defines some of the constants of libuuid too.
target_link_options(lib::wx INTERFACE -Wl,--allow-multiple-definition)
