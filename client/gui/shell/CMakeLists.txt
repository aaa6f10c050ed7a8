sakkok_gui_library(gui_shell DEPENDS gui_common sakkok_messages)
sakkok_embed(gui_shell program_icon BASE "${PROJECT_SOURCE_DIR}/installer"
             FILES "${PROJECT_SOURCE_DIR}/installer/sakkok.svg")
