add_library(kill_switch MODULE kill_switch.cc)
target_compile_options(kill_switch PRIVATE -fno-sanitize=all)
target_link_options(kill_switch PRIVATE -fno-sanitize=all)
