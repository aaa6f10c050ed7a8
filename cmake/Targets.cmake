# How a folder becomes a target. Each function takes the .cc files of the calling folder, and accepts
#   DEPENDS  targets that its headers need too
#   USES     targets that only its .cc files need
#   FOLDERS  subfolders whose .cc files belong to it as well
#   HOT      optimise for speed in the quick build too, where the rest is optimised lightly
#   PCH      system headers to precompile

include(GoogleTest)

function(sakkok_folder_sources result)
  set(patterns "*.cc")
  foreach(folder IN LISTS ARGN)
    list(APPEND patterns "${folder}/*.cc")
  endforeach()
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix(_test)?\\.cc$")
    foreach(source IN LISTS sources)
      if(source MATCHES "_windows\\.cc$")
        # The macros of <windows.h> must not reach the other files.
        set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      elseif(source MATCHES "_test\\.cc$")
        # RapidCheck is not built for Windows.
        file(STRINGS "${source}" is_property_test REGEX "#include <rapidcheck")
        if(is_property_test)
          list(REMOVE_ITEM sources "${source}")
        endif()
      endif()
    endforeach()
  else()
    list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cc$")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(sakkok_configure_target name optimisation)
  cmake_parse_arguments(arg "HOT" "" "DEPENDS;USES;FOLDERS;PCH" ${ARGN})
  sakkok_folder_sources(sources ${arg_FOLDERS})
  target_sources(${name} PRIVATE ${sources})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  target_link_libraries(${name} PUBLIC ${arg_DEPENDS} PRIVATE ${arg_USES})
  if(arg_HOT)
    set(optimisation -O2)
  endif()
  if(NOT CMAKE_BUILD_TYPE)
    target_compile_options(${name} PRIVATE ${optimisation})
  endif()
  if(arg_PCH AND NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${name} PRIVATE ${arg_PCH})
  endif()
endfunction()

function(sakkok_library name)
  add_library(${name} STATIC)
  sakkok_configure_target(${name} -Og ${ARGN})
endfunction()

# Helpers that several test programs share.
function(sakkok_test_library name)
  add_library(${name} STATIC)
  sakkok_configure_target(${name} -O0 DEPENDS lib::gtest ${ARGN})
endfunction()

function(sakkok_program name)
  add_executable(${name})
  sakkok_configure_target(${name} -Og ${ARGN})
endfunction()

# A GoogleTest program. tests/paths/paths.h tells its tests where data and programs are.
function(sakkok_test name)
  add_executable(${name})
  sakkok_configure_target(${name} -O0 ${ARGN})
  if(CMAKE_BUILD_TYPE AND NOT "HOT" IN_LIST ARGN)
    # It is the libraries under test that must be as they are shipped.
    target_compile_options(${name} PRIVATE -O0)
  endif()
  if(NOT CMAKE_UNITY_BUILD AND NOT "HOT" IN_LIST ARGN AND NOT "PCH" IN_LIST ARGN)
    target_precompile_headers(${name} REUSE_FROM test_paths)
  endif()
  target_link_libraries(${name} PRIVATE lib::gtest test_paths)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  if(NOT CMAKE_CROSSCOMPILING)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES TIMEOUT 600 LABELS ${name})
  elseif(CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/(base|engine)(/|$)")
    add_dependencies(windows_tests ${name})
  endif()
endfunction()
# The tests that `./run windows` runs under Wine.
add_custom_target(windows_tests)

# A program that `./run bench` builds and runs.
function(sakkok_benchmark name)
  add_executable(${name} EXCLUDE_FROM_ALL)
  sakkok_configure_target(${name} -O2 ${ARGN})
  target_link_libraries(${name} PRIVATE test_paths)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
  add_dependencies(benchmarks ${name})
endfunction()
add_custom_target(benchmarks)

# What must exist before the lint can read the sources.
add_custom_target(generated_sources)

# Compiles FILES into the target, as `std::span<const EmbeddedFile> sakkok::FUNCTION()`, sorted by
# their names relative to BASE. See base/embedded_file.h.
function(sakkok_embed target function)
  cmake_parse_arguments(arg "" "BASE" "FILES" ${ARGN})
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cc")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${PYTHON}" "${PROJECT_SOURCE_DIR}/scripts/embed.py" ${function} "${output}" "${arg_BASE}"
            ${arg_FILES}
    DEPENDS "${PROJECT_SOURCE_DIR}/scripts/embed.py" ${arg_FILES}
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     SKIP_PRECOMPILE_HEADERS ON)
endfunction()
