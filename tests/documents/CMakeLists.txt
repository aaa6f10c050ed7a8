sakkok_test(exports_test USES sakkok_diagrams sakkok_directing sakkok_documents sakkok_roster
            sakkok_settings sakkok_system sakkok_unicode test_poppler)
