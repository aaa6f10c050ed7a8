# lib::grpc is here for Abseil, which comes with it and writes and reads the timestamps.
sakkok_library(sakkok_db FOLDERS acts postgres stores
               DEPENDS sakkok_api sakkok_mapping
               USES sakkok_crypto sakkok_system sakkok_unicode lib::grpc lib::pqxx z)

file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
sakkok_embed(sakkok_db migration_files BASE "${CMAKE_CURRENT_SOURCE_DIR}/migrations"
             FILES ${migrations})
# Every cell of every answer passes through it.
set_source_files_properties(postgres/connection.cc postgres/row.cc postgres/values.cc PROPERTIES COMPILE_OPTIONS -O2)
