# Every frozen release is tested against this build's programs.
set(releases_folder "${PROJECT_SOURCE_DIR}/tests/data/released")
file(GLOB releases CONFIGURE_DEPENDS RELATIVE "${releases_folder}" "${releases_folder}/[0-9]*")
if(NOT releases)
  message(FATAL_ERROR "There is no frozen release in ${releases_folder}.")
endif()

foreach(release IN LISTS releases)
  foreach(test IN ITEMS acts contents interfaces playing reading window)
    set(name "Released.${release}.${test}")
    add_test(NAME ${name} COMMAND "${PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${test}_test.py")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 LABELS released ENVIRONMENT
                         "SAKKOK_RELEASE=${release};SAKKOK_BUILD=${PROJECT_BINARY_DIR}")
  endforeach()
endforeach()

add_custom_target(released_test DEPENDS sakk sakk-engine sakk-server sakk-test-server sakkctl)
