add_subdirectory(bare_server)
sakkok_benchmark(load USES club_harness sakkok_crypto sakkok_mapping)
add_dependencies(load sakk-server sakkctl bare-server)
