sakkok_server_folder(ON runtime USES sakkok_crypto sakkok_unicode lib::grpc lib::openssl)
if(NOT WIN32)
  target_link_libraries(server_rpc PRIVATE grpc++_reflection)
endif()
