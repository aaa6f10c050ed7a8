sakkok_test(sakkctl_test USES club_harness test_poppler test_proxy)
add_dependencies(sakkctl_test sakkctl sakk-server)
