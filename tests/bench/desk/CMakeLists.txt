sakkok_benchmark(desk USES club_harness sakkok_crypto sakkok_exports sakkok_mapping)
target_sources(desk PRIVATE ../load/busy_table.cc ../load/hall.cc)
add_dependencies(desk sakk-server sakkctl)
