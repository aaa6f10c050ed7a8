sakkok_test(fair_play_test USES teaming_games)
