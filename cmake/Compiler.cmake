# Flags that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
if(SAKKOK_WERROR)
  add_compile_options(-Werror)
endif()

# What is shipped and measured. It lacks CMake's NDEBUG, so that it is the same code that the tests ran.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
if(CMAKE_BUILD_TYPE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # In a unity build GCC takes every .cc file for a header, and its optimiser sees faults in the
  # standard library's strings and optionals that are not there.
  add_compile_options(-Wno-subobject-linkage -Wno-restrict -Wno-maybe-uninitialized -Wno-error=array-bounds
                      -Wno-error=stringop-overflow -Wno-error=stringop-overread -Wno-error=free-nonheap-object)
endif()

if(SAKKOK_SANITIZE)
  add_compile_options(-fsanitize=${SAKKOK_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${SAKKOK_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # With these settings two checkouts share one cache, precompiled headers included.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
endif()

find_program(MOLD mold)
if(MOLD AND NOT WIN32)
  add_link_options(-fuse-ld=mold)
endif()
