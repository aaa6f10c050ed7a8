sakkok_test(network_test USES club_harness sakkok_remote sakkok_session)
add_dependencies(network_test sakk-server sakkctl)
