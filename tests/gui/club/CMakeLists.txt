sakkok_test(club_window_test USES gui_harness club_harness sakkok_remote sakkok_session sakkok_views sakkok_mapping
            server_rpc test_proxy)
add_dependencies(club_window_test sakk-server)
