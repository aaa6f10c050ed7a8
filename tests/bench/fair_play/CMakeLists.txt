sakkok_benchmark(fair_play USES teaming_games )
