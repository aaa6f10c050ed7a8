# Fails when a file of FOLDER includes one of the server's folders that ALLOWED does not match.
file(GLOB sources "${FOLDER}/*.h" "${FOLDER}/*.cc")
foreach(source IN LISTS sources)
  file(STRINGS "${source}" includes REGEX "^#include \"server/")
  list(FILTER includes EXCLUDE REGEX "\"server/${ALLOWED}/")
  if(includes)
    message(SEND_ERROR "${source} must not have ${includes}: see ON in its CMakeLists.txt.")
  endif()
endforeach()
