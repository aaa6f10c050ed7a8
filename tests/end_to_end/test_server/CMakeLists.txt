sakkok_program(sakk-test-server USES server_program)
set_target_properties(sakk-test-server PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                  "${PROJECT_BINARY_DIR}/tests/bin")
