sakkok_library(sakkok_documents DEPENDS sakkok_api
               USES sakkok_game sakkok_mapping sakkok_system sakkok_unicode lib::json lib::xlsxwriter)
sakkok_embed(sakkok_documents export_styles BASE "${CMAKE_CURRENT_SOURCE_DIR}"
             FILES "${CMAKE_CURRENT_SOURCE_DIR}/page.css")
