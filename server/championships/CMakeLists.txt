sakkok_server_folder(ON accounts games DEPENDS sakkok_tournament USES sakkok_crypto sakkok_settings sakkok_unicode)
# Large standings have tens of thousands of parts.
set_source_files_properties(standings.cc entrants.cc PROPERTIES COMPILE_OPTIONS -O2)
