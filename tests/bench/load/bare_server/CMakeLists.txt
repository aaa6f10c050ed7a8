sakkok_program(bare-server USES server_rpc)
set_target_properties(bare-server PROPERTIES EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY
                                                                 "${PROJECT_BINARY_DIR}/tests/bin")
