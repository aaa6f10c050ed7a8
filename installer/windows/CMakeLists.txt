# Gives each program its icon, version and manifest, and the wizard its picture. stage.sh then gathers
# the programs for the installer.

enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(CONVERT convert REQUIRED)

set(drawing "${PROJECT_SOURCE_DIR}/installer/sakkok.svg")
add_custom_command(
  OUTPUT sakkok.ico panel.bmp
  COMMAND "${RSVG_CONVERT}" --width 256 --output sakkok.png "${drawing}"
  COMMAND "${CONVERT}" sakkok.png -define icon:auto-resize=256,64,48,32,24,16 sakkok.ico
  COMMAND "${CONVERT}" sakkok.png -background "#27323D" -gravity center -extent 328x628 -alpha remove
          -type TrueColor BMP3:panel.bmp
  DEPENDS "${drawing}"
  VERBATIM)
add_custom_target(windows_icon DEPENDS sakkok.ico)
add_custom_target(windows_programs)

add_library(windows_console OBJECT console_windows.cc)
add_library(windows_grpc OBJECT grpc_windows.cc)
target_link_options(windows_grpc INTERFACE -Wl,--wrap=grpc_shutdown)

function(sakkok_windows_program target file_name description)
  cmake_parse_arguments(arg "WINDOW;ELEVATED" "" "" ${ARGN})
  set(privileges asInvoker)
  if(arg_ELEVATED)
    set(privileges requireAdministrator)
  endif()
  configure_file(resources/program.manifest.in ${target}.manifest @ONLY)
  configure_file(resources/program.rc.in ${target}.rc @ONLY)
  add_library(${target}_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
  target_include_directories(${target}_resources PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
  add_dependencies(${target}_resources windows_icon)
  target_link_libraries(${target} PRIVATE ${target}_resources)
  target_link_options(${target} PRIVATE -s)
  if(arg_WINDOW)
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
  else()
    target_link_libraries(${target} PRIVATE windows_console)
  endif()
  add_dependencies(windows_programs ${target})
endfunction()

add_subdirectory(setup)
sakkok_windows_program(sakk-setup sakk-setup.exe "Sakkok setup" WINDOW ELEVATED)
sakkok_windows_program(sakk-engine sakk-engine.exe "Sakkok rules and computer player")
sakkok_windows_program(sakkctl sakkctl.exe "Sakkok command line")
sakkok_windows_program(sakk-server sakk-server.exe "Sakkok club server")
sakkok_windows_program(sakk SAKK.EXE "Sakkok" WINDOW)
foreach(program IN ITEMS sakkctl sakk-server sakk)
  target_link_libraries(${program} PRIVATE windows_grpc)
endforeach()
target_compile_definitions(sakk_resources PRIVATE WITH_WX_RESOURCES)
