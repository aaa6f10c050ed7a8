sakkok_program(sakk-engine USES sakkok_puzzles sakkok_self_play sakkok_system sakkok_tournament lib::cli11)
