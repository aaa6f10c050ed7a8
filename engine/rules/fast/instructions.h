#pragma once

// The hottest loops are compiled twice, and one copy is chosen when the program runs: run() takes
// its argument's whole body into itself. AVX is left out on purpose. Nothing here would gain from
// it, and GCC cannot align the stack for it on Windows.
namespace sakkok {

struct BaselineProcessor {
  template <typename Work>
  [[gnu::flatten, gnu::noinline]] static auto run(Work work) {
    return work();
  }
};

#if defined(__x86_64__)

struct ModernProcessor {
  static bool is_present() {
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
  }

  template <typename Work>
  [[gnu::target("popcnt,bmi,bmi2"), gnu::flatten, gnu::noinline]] static auto run(Work work) {
    return work();
  }
};

#else

struct ModernProcessor : BaselineProcessor {
  static bool is_present() { return false; }
};

#endif

template <typename Work>
auto run_with_newest_instructions(Work work) {
  return ModernProcessor::is_present() ? ModernProcessor::run(work) : BaselineProcessor::run(work);
}

}  // namespace sakkok
