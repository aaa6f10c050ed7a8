sakkok_library(sakkok_roster DEPENDS sakkok_base FOLDERS formats
               USES sakkok_system sakkok_unicode lib::minizip lib::pugixml)
