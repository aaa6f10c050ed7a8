sakkok_test(club_test USES club_harness sakkok_crypto sakkok_session)
add_dependencies(club_test sakk-server sakkctl full_disk kill_switch)
