sakkok_library(sakkok_self_play HOT DEPENDS sakkok_search)
# So that the learner's loops take several weights at once.
target_compile_options(sakkok_self_play PRIVATE -ftree-vectorize -fno-math-errno -fno-trapping-math)
