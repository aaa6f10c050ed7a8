add_subdirectory(harness)
sakkok_test(web_test USES web_harness sakkok_exports sakkok_mapping sakkok_unicode)
add_dependencies(web_test sakk-server sakkctl)
