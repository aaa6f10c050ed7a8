sakkok_library(sakkok_board DEPENDS sakkok_game)

file(GLOB drawings CONFIGURE_DEPENDS pieces/*.svg)
sakkok_embed(sakkok_board piece_drawings BASE "${CMAKE_CURRENT_SOURCE_DIR}/pieces" FILES ${drawings})
