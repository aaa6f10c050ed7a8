sakkok_program(sakk-server USES server_program lib::cli11)
if(NOT CMAKE_BUILD_TYPE)
  # Nothing here is hot, but it is linked first, so its copy of std::string serves the whole server.
  set_source_files_properties(check_command.cc folder_commands.cc main.cc PROPERTIES COMPILE_OPTIONS -O1)
endif()
