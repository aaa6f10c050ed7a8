sakkok_library(sakkok_search HOT DEPENDS sakkok_rules)
# As in engine/rules.
target_compile_options(sakkok_search PRIVATE -fno-tree-slp-vectorize)

file(GLOB networks CONFIGURE_DEPENDS networks/*.weights)
sakkok_embed(sakkok_search network_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/networks" FILES ${networks})
