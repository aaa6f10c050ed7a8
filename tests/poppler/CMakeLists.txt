sakkok_test_library(test_poppler USES sakkok_system lib::pugixml)
