sakkok_test(server_test USES server_accounts server_games)
add_subdirectory(pc)
