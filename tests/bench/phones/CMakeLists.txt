sakkok_benchmark(phones USES club_harness lib::curl sakkok_crypto sakkok_mapping)
target_sources(phones PRIVATE ../load/busy_table.cc ../load/hall.cc)
add_dependencies(phones sakk-server sakkctl)
