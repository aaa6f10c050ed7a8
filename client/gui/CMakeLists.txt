# wxWidgets' headers are precompiled once, here, for every target of the window.
file(CONFIGURE OUTPUT precompiled.cc CONTENT "")
add_library(gui_precompiled OBJECT "${CMAKE_CURRENT_BINARY_DIR}/precompiled.cc")
sakkok_configure_target(gui_precompiled -Og USES lib::wx lib::fmt)
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(
    gui_precompiled PRIVATE <wx/wx.h> <wx/dcbuffer.h> <wx/graphics.h> <wx/weakref.h> <fmt/format.h>
    <algorithm> <chrono> <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span> <variant>)
endif()

function(sakkok_use_wx name)
  target_link_libraries(${name} PRIVATE lib::wx)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${name} REUSE_FROM gui_precompiled)
  endif()
endfunction()

# A sakkok_library whose .cc files may include wxWidgets.
function(sakkok_gui_library name)
  sakkok_library(${name} ${ARGN})
  sakkok_use_wx(${name})
endfunction()

add_subdirectory(common)
add_subdirectory(shell)
add_subdirectory(board)
add_subdirectory(paper)
add_subdirectory(table)
add_subdirectory(analysis)
add_subdirectory(offline)
add_subdirectory(help)
add_subdirectory(club)
add_subdirectory(arbiter)
add_subdirectory(program)
