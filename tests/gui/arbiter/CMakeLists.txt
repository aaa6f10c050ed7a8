sakkok_test(gui_arbiter_test USES club_harness gui_harness sakkok_remote sakkok_roster sakkok_unicode
            test_poppler web_harness)
