add_subdirectory("${PROJECT_SOURCE_DIR}/tests/documents" documents)
