sakkok_server_folder(ON championships DEPENDS sakkok_documents USES sakkok_crypto sakkok_pieces sakkok_settings
                                                                    sakkok_unicode)

sakkok_embed(server_site site_files BASE "${CMAKE_CURRENT_SOURCE_DIR}"
             FILES "${CMAKE_CURRENT_SOURCE_DIR}/site.css" "${CMAKE_CURRENT_SOURCE_DIR}/site.js")
sakkok_embed(server_site site_icon BASE "${PROJECT_SOURCE_DIR}/installer"
             FILES "${PROJECT_SOURCE_DIR}/installer/sakkok.svg")
