sakkok_gui_library(
  gui_club
  DEPENDS gui_common sakkok_views
  USES gui_analysis gui_paper gui_table sakkok_mapping sakkok_settings sakkok_system sakkok_unicode
  FOLDERS connect disputes lobby play)
