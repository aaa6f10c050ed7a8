# Each folder is a target, server_FOLDER. It may include the folders that it names after ON, and
# what those may include; anything else fails its build. So there can be no circle.
function(sakkok_server_folder)
  cmake_parse_arguments(arg "" "" "ON;DEPENDS;USES" ${ARGN})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set(allowed ${folder})
  foreach(lower IN LISTS arg_ON)
    get_target_property(its_folders server_${lower} SAKKOK_FOLDERS)
    list(APPEND allowed ${its_folders})
    list(APPEND arg_DEPENDS server_${lower})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  sakkok_library(server_${folder} DEPENDS ${arg_DEPENDS} USES ${arg_USES})
  set_target_properties(server_${folder} PROPERTIES SAKKOK_FOLDERS "${allowed}")
  list(JOIN allowed "|" pattern)
  add_custom_command(
    TARGET server_${folder} PRE_LINK
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" "-DALLOWED=(${pattern})" -P
            "${PROJECT_SOURCE_DIR}/server/check_includes.cmake"
    VERBATIM)
endfunction()

add_subdirectory(runtime)
add_subdirectory(rpc)
add_subdirectory(data_folder)
add_subdirectory(accounts)
add_subdirectory(games)
add_subdirectory(lobby)
add_subdirectory(championships)
add_subdirectory(audit)
add_subdirectory(disputes)
add_subdirectory(club)
add_subdirectory(pc)
add_subdirectory(http)
add_subdirectory(site)
add_subdirectory(web)
add_subdirectory(mail)
add_subdirectory(program)
add_subdirectory(main)
