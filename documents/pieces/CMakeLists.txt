sakkok_library(sakkok_pieces DEPENDS sakkok_rules)

file(GLOB drawings CONFIGURE_DEPENDS *.svg)
sakkok_embed(sakkok_pieces piece_drawings BASE "${CMAKE_CURRENT_SOURCE_DIR}" FILES ${drawings})
