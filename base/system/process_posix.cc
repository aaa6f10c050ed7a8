#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <optional>

#include "base/error.h"
#include "base/system/conversation.h"
#include "base/system/files.h"
#include "base/system/spawn_posix.h"
#include "base/translate.h"

namespace sakkok {
namespace {

// Through this open descriptor the ordinary account reaches its folder even below /root.
constexpr int kFolderDescriptor = 9;

struct SystemAccount {
  uid_t user;
  gid_t group;
};

SystemAccount unprivileged_account() {
  static const SystemAccount account = [] {
    for (const char* name : {"postgres", "nobody"}) {
      if (const passwd* entry = ::getpwnam(name))
        return SystemAccount{entry->pw_uid, entry->pw_gid};
    }
    throw Error(
        Cause::Unavailable,
        tr("PostgreSQL cannot run as root, and this system has no account named postgres."));
  }();
  return account;
}

void give_folder(const std::filesystem::path& folder, SystemAccount account) {
  const auto give = [&](const std::filesystem::path& path) {
    struct stat status {};
    if (::lstat(path.c_str(), &status) != 0 || status.st_uid == account.user) return false;
    if (::lchown(path.c_str(), account.user, account.group) != 0) {
      throw std::system_error(errno, std::generic_category(), path.string());
    }
    return true;
  };
  give(folder);
  for (std::filesystem::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (!give(entry->path())) entry.disable_recursion_pending();
  }
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> environment_with(const std::map<std::string, std::string>& added) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (!added.contains(text.substr(0, text.find('=')))) entries.push_back(text);
  }
  for (const auto& [name, value] : added) entries.push_back(fmt::format("{}={}", name, value));
  return entries;
}

bool open_folder(const char* folder) {
  const int opened = ::open(folder, O_RDONLY | O_DIRECTORY);
  return opened >= 0 && ::dup2(opened, kFolderDescriptor) >= 0;
}

bool drop_privileges(SystemAccount account) {
  return ::chdir("/") == 0 && ::setgroups(0, nullptr) == 0 && ::setgid(account.group) == 0 &&
         ::setuid(account.user) == 0;
}

bool die_with(pid_t parent) {
  return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && ::getppid() == parent;
}

// Unlike a pipe, it needs no reader while the program runs, and a lingering child cannot block it.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view content = {})
      : descriptor_(::memfd_create("sakkok", MFD_CLOEXEC)) {
    if (descriptor_ < 0 || ::pwrite(descriptor_, content.data(), content.size(), 0) < 0) {
      throw std::system_error(errno, std::generic_category(), "memfd_create");
    }
  }
  ~MemoryFile() { ::close(descriptor_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  int descriptor() const { return descriptor_; }
  std::string content() const { return read_file(fmt::format("/proc/self/fd/{}", descriptor_)); }

 private:
  int descriptor_;
};

}  // namespace

pid_t spawn(const Command& command, StandardFiles files, Orphan orphan) {
  const std::string program = command.program.string();
  if (command.program.has_parent_path() && ::access(program.c_str(), X_OK) != 0) {
    throw Error(Cause::NotFound, tr("The program {} is missing or cannot be run.", program));
  }
  std::optional<SystemAccount> account;
  if (!command.unprivileged_folder.empty() && ::geteuid() == 0) {
    account = unprivileged_account();
    give_folder(command.unprivileged_folder, *account);
  }
  std::vector<std::string> words{program};
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  std::vector<std::string> entries = environment_with(command.environment);
  const std::vector<char*> arguments = pointers_to(words);
  const std::vector<char*> environment = pointers_to(entries);

  const pid_t parent = ::getpid();
  const pid_t child = ::fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child > 0) return child;

  // Other threads may have held locks at the fork, so the child allocates nothing.
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  ::dup2(files.input, STDIN_FILENO);
  ::dup2(files.output, STDOUT_FILENO);
  ::dup2(files.errors, STDERR_FILENO);
  ::closefrom(STDERR_FILENO + 1);
  if ((command.unprivileged_folder.empty() || open_folder(command.unprivileged_folder.c_str())) &&
      (!account || drop_privileges(*account)) && (orphan == Orphan::LivesOn || die_with(parent))) {
    ::execvpe(program.c_str(), arguments.data(), environment.data());
  }
  ::_exit(127);
}

int wait_for_exit(pid_t process) {
  int status = 0;
  while (::waitpid(process, &status, 0) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "waitpid");
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Outcome run_command(const Command& command) {
  const MemoryFile input(command.input);
  const MemoryFile output;
  const MemoryFile errors;
  const int exit_code = wait_for_exit(spawn(
      command, {input.descriptor(), output.descriptor(), errors.descriptor()}, Orphan::IsKilled));
  return {exit_code, output.content(), errors.content()};
}

// A socket, as writing to a pipe whose reader has ended would kill this process.
struct Conversation::Pipes {
  std::string program;
  int socket = -1;
  pid_t child = 0;

  ~Pipes() {
    ::close(socket);
    if (child != 0) ::waitpid(child, nullptr, 0);
  }
};

Conversation::Conversation(const Command& command) : pipes_(std::make_unique<Pipes>()) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw std::system_error(errno, std::generic_category(), "socketpair");
  const Pipes far_end{.socket = ends[1]};
  pipes_->program = command.program.string();
  pipes_->socket = ends[0];
  pipes_->child = spawn(command, {ends[1], ends[1], STDERR_FILENO});
}

Conversation::~Conversation() = default;

std::string Conversation::ask(std::string_view line) {
  const std::string question = std::string(line) + '\n';
  std::string answer;
  if (::send(pipes_->socket, question.data(), question.size(), MSG_NOSIGNAL) > 0) {
    for (char letter = 0; ::read(pipes_->socket, &letter, 1) == 1; answer += letter) {
      if (letter == '\n') return answer;
    }
  }
  throw Error(Cause::NotFound, tr("The program {} ended without an answer.", pipes_->program));
}

std::filesystem::path unprivileged_view(const std::filesystem::path& /*folder*/) {
  return fmt::format("/proc/self/fd/{}", kFolderDescriptor);
}

std::shared_ptr<void> clean_up_if_killed(const std::function<void()>& clean_up) {
  // The pipe's end is the sign, as nothing is ever written to it.
  std::array<int, 2> ends{};
  const pid_t twin = ::pipe2(ends.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
  if (twin < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (twin > 0) {
    ::close(ends[0]);
    return {nullptr, [twin, held = ends[1]](void*) {
              ::kill(twin, SIGKILL);
              ::waitpid(twin, nullptr, 0);
              ::close(held);
            }};
  }
  // Out of reach of the terminal's Ctrl+C.
  ::setsid();
  ::close(ends[1]);
  for (char none = 0; ::read(ends[0], &none, 1) != 0;) continue;
  // glibc's allocator survives a fork, but a lock that another thread held would never be free.
  constexpr unsigned kLongestCleanUpSeconds = 60;
  ::alarm(kLongestCleanUpSeconds);
  try {
    clean_up();
  } catch (const std::exception&) {
    ::_exit(1);
  }
  ::_exit(0);
}

}  // namespace sakkok
