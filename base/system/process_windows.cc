#include <shlobj.h>

#include <atomic>

#include "base/error.h"
#include "base/system/conversation.h"
#include "base/system/files.h"
#include "base/system/process.h"
#include "base/system/win32.h"
#include "base/translate.h"

namespace sakkok {
namespace {

// Unlike a pipe, it needs no reader while the program runs, and a lingering child cannot block it.
// It vanishes with its last handle, and nobody else can open it meanwhile.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view content = {}) {
    static std::atomic<int> serial = 0;
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() /
        fmt::format("sakkok-{}-{}-{}.tmp", GetCurrentProcessId(), GetTickCount64(), ++serial);
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    file_ = win32::own(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inheritable,
                                   CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE,
                                   nullptr));
    win32::require(file_ != nullptr, "CreateFile");
    DWORD written = 0;
    win32::require(
        content.empty() || WriteFile(handle(), content.data(), static_cast<DWORD>(content.size()),
                                     &written, nullptr),
        "WriteFile");
    rewind();
  }

  HANDLE handle() const { return file_.get(); }

  std::string content() const {
    rewind();
    std::string text(GetFileSize(handle(), nullptr), '\0');
    DWORD size = 0;
    win32::require(ReadFile(handle(), text.data(), static_cast<DWORD>(text.size()), &size, nullptr),
                   "ReadFile");
    text.resize(size);
    return text;
  }

 private:
  void rewind() const { SetFilePointer(handle(), 0, nullptr, FILE_BEGIN); }

  win32::Handle file_;
};

// Without such a list PostgreSQL would inherit the server's sockets, and keep its port taken.
class InheritedHandles {
 public:
  explicit InheritedHandles(std::vector<HANDLE> handles) : handles_(std::move(handles)) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    memory_.resize(size);
    win32::require(
        InitializeProcThreadAttributeList(list(), 1, 0, &size) &&
            UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                      handles_.size() * sizeof(HANDLE), nullptr, nullptr),
        "UpdateProcThreadAttribute");
  }
  ~InheritedHandles() { DeleteProcThreadAttributeList(list()); }
  InheritedHandles(const InheritedHandles&) = delete;
  InheritedHandles& operator=(const InheritedHandles&) = delete;

  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(memory_.data());
  }

 private:
  std::vector<HANDLE> handles_;
  std::vector<std::byte> memory_;
};

// Windows wants the names sorted, and takes no notice of their case.
std::wstring environment_block(const std::map<std::string, std::string>& added) {
  const auto before = [](const std::wstring& left, const std::wstring& right) {
    return CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
  };
  std::map<std::wstring, std::wstring, decltype(before)> variables;
  for (const auto& [name, value] : added)
    variables.emplace(win32::to_wide(name), win32::to_wide(value));

  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                         FreeEnvironmentStringsW);
  for (const wchar_t* next = own.get(); *next != L'\0'; next += std::wcslen(next) + 1) {
    const std::wstring entry = next;
    const std::size_t sign = entry.find(L'=', 1);  // The names of hidden ones begin with "=".
    variables.emplace(entry.substr(0, sign), entry.substr(sign + 1));
  }

  std::wstring block;
  for (const auto& [name, value] : variables) block += name + L'=' + value + L'\0';
  return block + L'\0';
}

win32::Handle start(const Command& command, HANDLE input, HANDLE output, HANDLE errors) {
  std::filesystem::path program = command.program;
  if (!program.has_extension()) program += ".exe";
  std::wstring line = win32::command_line(program, command.arguments);
  std::wstring environment = environment_block(command.environment);
  InheritedHandles inherited({input, output, errors});
  STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof startup,
                                         .dwFlags = STARTF_USESTDHANDLES,
                                         .hStdInput = input,
                                         .hStdOutput = output,
                                         .hStdError = errors},
                         .lpAttributeList = inherited.list()};
  const std::filesystem::path& folder = command.unprivileged_folder;
  PROCESS_INFORMATION started{};
  // With a console of its own, PostgreSQL does not hear the Ctrl+C that is meant for the server.
  if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                      CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                      environment.data(), folder.empty() ? nullptr : folder.c_str(),
                      &startup.StartupInfo, &started)) {
    throw Error(Cause::NotFound,
                tr("The program {} is missing or cannot be run.", path_to_utf8(program)));
  }
  CloseHandle(started.hThread);
  return win32::own(started.hProcess);
}

struct Pipe {
  Pipe() {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    win32::require(CreatePipe(&read_end, &write_end, &inheritable, 0), "CreatePipe");
    reader = win32::own(read_end);
    writer = win32::own(write_end);
  }

  win32::Handle reader;
  win32::Handle writer;
};

}  // namespace

struct Conversation::Pipes {
  std::string program;
  Pipe questions;
  Pipe answers;
  ScratchFile errors;
};

Conversation::Conversation(const Command& command) : pipes_(std::make_unique<Pipes>()) {
  pipes_->program = path_to_utf8(command.program);
  start(command, pipes_->questions.reader.get(), pipes_->answers.writer.get(),
        pipes_->errors.handle());
  pipes_->questions.reader.reset();
  pipes_->answers.writer.reset();
}

Conversation::~Conversation() = default;

std::string Conversation::ask(std::string_view line) {
  const std::string question = std::string(line) + '\n';
  std::string answer;
  DWORD size = 0;
  if (WriteFile(pipes_->questions.writer.get(), question.data(),
                static_cast<DWORD>(question.size()), &size, nullptr)) {
    for (char letter = 0; ReadFile(pipes_->answers.reader.get(), &letter, 1, &size, nullptr);) {
      if (letter == '\n') return answer;
      if (letter != '\r') answer += letter;
    }
  }
  throw Error(Cause::NotFound, tr("The program {} ended without an answer.", pipes_->program));
}

Outcome run_command(const Command& command) {
  // initdb and pg_ctl give up an administrator's rights themselves, and then have only his own.
  if (!command.unprivileged_folder.empty() && IsUserAnAdmin()) {
    create_private_folder(command.unprivileged_folder);
  }
  const ScratchFile input(command.input);
  const ScratchFile output;
  const ScratchFile errors;
  const win32::Handle process = start(command, input.handle(), output.handle(), errors.handle());
  WaitForSingleObject(process.get(), INFINITE);
  DWORD exit_code = 0;
  win32::require(GetExitCodeProcess(process.get(), &exit_code), "GetExitCodeProcess");
  return {static_cast<int>(exit_code), output.content(), errors.content()};
}

// The folder is the program's working one. So initdb need not look at those above it either, which
// it may not once it has given up an administrator's rights.
std::filesystem::path unprivileged_view(const std::filesystem::path& /*folder*/) { return "."; }

// Programs inherit the job, and Windows ends them when its last handle closes with this process.
std::shared_ptr<void> clean_up_if_killed(const std::function<void()>& /*clean_up*/) {
  const auto set_limits = [](HANDLE job, DWORD flags) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.BasicLimitInformation = {.LimitFlags = flags}};
    return SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  };
  const HANDLE job = CreateJobObjectW(nullptr, nullptr);
  win32::require(job != nullptr, "CreateJobObject");
  if (set_limits(job, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE))
    AssignProcessToJobObject(job, GetCurrentProcess());
  return {job, [set_limits](HANDLE held) {
            if (set_limits(held, 0)) CloseHandle(held);
          }};
}

}  // namespace sakkok
