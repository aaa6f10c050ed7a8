// Preloaded into sakk-server: it kills the process just before the step that SAKKOK_KILL_AT_STEP
// numbers, and names that step. So the shipped program needs no such door. A step is a rename, the
// first rows that go to the database, or a commit.

#include <dlfcn.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

const pid_t watched_process = ::getpid();
int steps_left = 0;

// PostgreSQL's programs must not inherit it.
[[gnu::constructor]] void arm() {
  const char* step = std::getenv("SAKKOK_KILL_AT_STEP");
  steps_left = step == nullptr ? 0 : std::atoi(step);
  ::unsetenv("LD_PRELOAD");
}

void take_step(const char* name) {
  if (::getpid() != watched_process || --steps_left != 0) return;
  std::fprintf(stderr, "killed before %s\n", name);
  std::raise(SIGKILL);
}

template <typename Function>
Function* original(const char* name) {
  return reinterpret_cast<Function*>(::dlsym(RTLD_NEXT, name));
}

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's are reserved names.
extern "C" int rename(const char* from, const char* to) noexcept {
  // A single file that is written into a draft changes nothing.
  const std::string_view target = to;
  const bool is_in_draft =
      std::string_view(from).starts_with(target) && std::string_view(from).ends_with(".part");
  if (!is_in_draft && !target.ends_with(".log")) take_step(to);
  return original<int(const char*, const char*)>("rename")(from, to);
}

extern "C" int PQputCopyEnd(void* connection, const char* error) {
  static int tables = 0;
  if (++tables == 1) take_step("the end of the first table");
  return original<int(void*, const char*)>("PQputCopyEnd")(connection, error);
}

extern "C" void* PQexec(void* connection, const char* sql) {
  if (std::string_view(sql) == "COMMIT") take_step("the commit");
  return original<void*(void*, const char*)>("PQexec")(connection, sql);
}
