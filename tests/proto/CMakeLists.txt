add_subdirectory(invitation)

if(NOT CMAKE_CROSSCOMPILING)
  add_test(NAME PlainStructs COMMAND "${PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/plain_structs_test.py")
  set_tests_properties(PlainStructs PROPERTIES ENVIRONMENT "PROTOC=${PROTOC}")
endif()
