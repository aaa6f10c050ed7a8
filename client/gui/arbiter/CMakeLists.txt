sakkok_gui_library(
  gui_arbiter
  DEPENDS gui_club
  USES gui_analysis gui_board gui_paper sakkok_directing sakkok_exports sakkok_mapping sakkok_remote
       sakkok_roster sakkok_settings sakkok_system sakkok_unicode
  FOLDERS championship club dialogs live papers pc web)
