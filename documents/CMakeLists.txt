sakkok_library(sakkok_documents FOLDERS paper DEPENDS sakkok_api sakkok_drawing sakkok_game
               USES sakkok_mapping sakkok_settings sakkok_system sakkok_unicode lib::json
                    lib::xlsxwriter)
sakkok_embed(sakkok_documents export_styles BASE "${CMAKE_CURRENT_SOURCE_DIR}"
             FILES "${CMAKE_CURRENT_SOURCE_DIR}/page.css")

add_subdirectory(drawing)
add_subdirectory(pieces)
