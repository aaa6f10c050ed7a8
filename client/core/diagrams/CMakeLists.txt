sakkok_library(sakkok_diagrams DEPENDS sakkok_documents USES sakkok_board sakkok_system sakkok_unicode
               lib::pugixml)
