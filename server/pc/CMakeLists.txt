sakkok_server_folder(ON data_folder USES sakkok_invitation sakkok_unicode)
if(WIN32)
  target_link_libraries(server_pc PRIVATE ole32 oleaut32 powrprof uuid)
endif()
