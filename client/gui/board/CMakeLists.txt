sakkok_gui_library(gui_board DEPENDS gui_common sakkok_board)
if(NOT WIN32)
  target_link_libraries(gui_board PRIVATE lib::cairo)
endif()
