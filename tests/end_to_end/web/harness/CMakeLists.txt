sakkok_test_library(web_harness DEPENDS club_harness USES lib::curl lib::json sakkok_crypto)
