sakkok_library(sakkok_help DEPENDS sakkok_board sakkok_puzzles)

file(GLOB pages CONFIGURE_DEPENDS en/*.html hu/*.html)
sakkok_embed(sakkok_help help_pages BASE "${CMAKE_CURRENT_SOURCE_DIR}" FILES ${pages})
