sakkok_test(pc_verdicts_test USES server_pc)
