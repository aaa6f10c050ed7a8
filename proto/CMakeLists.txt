sakkok_library(sakkok_api DEPENDS sakkok_rules USES lib::protobuf)

file(GLOB protos CONFIGURE_DEPENDS sakkok/v1/*.proto)
foreach(proto IN LISTS protos)
  cmake_path(GET proto STEM name)
  set(wire "${PROJECT_BINARY_DIR}/sakkok/v1/${name}.pb")
  set(plain "${PROJECT_BINARY_DIR}/api/${name}")
  set(outputs "${wire}.h" "${wire}.cc" "${plain}.h" "${plain}.wire.h" "${plain}.cc")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${PROTOC}" "--proto_path=${CMAKE_CURRENT_SOURCE_DIR}" "--cpp_out=${PROJECT_BINARY_DIR}"
            "--descriptor_set_out=${name}.desc" "${proto}"
    COMMAND "${PYTHON}" "${CMAKE_CURRENT_SOURCE_DIR}/plain_structs.py" "${name}.desc"
            "${PROJECT_BINARY_DIR}/api"
    DEPENDS "${proto}" plain_structs.py
    VERBATIM)
  list(APPEND generated ${outputs})
endforeach()

add_custom_target(api_sources DEPENDS ${generated})
add_dependencies(generated_sources api_sources)
add_dependencies(sakkok_api api_sources)
target_sources(sakkok_api PRIVATE ${generated})
# protoc's files reuse each other's static names.
set_source_files_properties(${generated} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Encoding is most of the time that large standings take.
set_source_files_properties("${PROJECT_BINARY_DIR}/sakkok/v1/results.pb.cc"
                            "${PROJECT_BINARY_DIR}/api/results.cc" PROPERTIES COMPILE_OPTIONS -O2)

add_subdirectory(settings)
