# One target, lib::NAME, for each outside library.

# Programs that run during the build, on the building machine.
find_program(PROTOC protoc REQUIRED)
find_program(MSGCAT msgcat REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)
# The system's own Python is the one that sees python3-protobuf.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)

# The papers' fonts are compiled into the programs, for every system.
find_path(SAKKOK_FONT_FOLDER DejaVuSansCondensed.ttf PATHS /usr/share/fonts/truetype/dejavu
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

find_package(Threads REQUIRED)
if(WIN32)
  include(cmake/WindowsLibraries.cmake)
  return()
endif()

find_package(PkgConfig REQUIRED)

function(sakkok_find_library name)
  pkg_check_modules(${name} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${ARGN})
  add_library(lib::${name} ALIAS PkgConfig::${name})
endfunction()

sakkok_find_library(fmt fmt)
sakkok_find_library(spdlog spdlog)
sakkok_find_library(grpc grpc++)
sakkok_find_library(protobuf protobuf)
sakkok_find_library(openssl openssl)
sakkok_find_library(sodium libsodium)
sakkok_find_library(pqxx libpqxx libpq)
sakkok_find_library(icu icu-i18n icu-uc)
sakkok_find_library(xlsxwriter xlsxwriter)
sakkok_find_library(minizip minizip)
sakkok_find_library(pugixml pugixml)
sakkok_find_library(cli11 CLI11)
sakkok_find_library(json nlohmann_json)
sakkok_find_library(cairo cairo freetype2)
sakkok_find_library(stb stb)
sakkok_find_library(qrcode qrcodegencpp)
sakkok_find_library(http libmicrohttpd zlib)
sakkok_find_library(curl libcurl)

find_package(wxWidgets 3.2 REQUIRED COMPONENTS html core base)
add_library(lib::wx INTERFACE IMPORTED)
target_include_directories(lib::wx SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
target_compile_definitions(lib::wx INTERFACE ${wxWidgets_DEFINITIONS})
target_link_libraries(lib::wx INTERFACE ${wxWidgets_LIBRARIES})

if(SAKKOK_TESTS)
  sakkok_find_library(gtest gmock_main gmock gtest)
  add_library(lib::rapidcheck INTERFACE IMPORTED)
  target_link_libraries(lib::rapidcheck INTERFACE rapidcheck)
  add_library(lib::benchmark INTERFACE IMPORTED)
  target_link_libraries(lib::benchmark INTERFACE benchmark)
endif()
