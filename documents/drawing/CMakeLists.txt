sakkok_library(sakkok_drawing DEPENDS sakkok_base
               USES sakkok_crypto sakkok_system lib::cairo lib::icu lib::qrcode lib::stb)

set(fonts SansCondensed SansCondensed-Bold Serif Serif-Bold SansMono)
list(TRANSFORM fonts REPLACE ".+" "${SAKKOK_FONT_FOLDER}/DejaVu\\0.ttf")
sakkok_embed(sakkok_drawing paper_fonts BASE "${SAKKOK_FONT_FOLDER}" FILES ${fonts})
