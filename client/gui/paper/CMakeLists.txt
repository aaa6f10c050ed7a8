sakkok_gui_library(gui_paper DEPENDS gui_common sakkok_documents USES lib::cairo)
