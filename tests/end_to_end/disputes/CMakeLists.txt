sakkok_test(disputes_test USES club_harness sakkok_mapping)
target_sources(disputes_test PRIVATE ../games/served_game.cc)
add_dependencies(disputes_test sakkctl)
