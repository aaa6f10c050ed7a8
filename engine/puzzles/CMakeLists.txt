sakkok_library(sakkok_puzzles DEPENDS sakkok_rules USES sakkok_search)
file(GLOB puzzles CONFIGURE_DEPENDS *.tsv)
sakkok_embed(sakkok_puzzles puzzle_files BASE "${CMAKE_CURRENT_SOURCE_DIR}" FILES ${puzzles})
