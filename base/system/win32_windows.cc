#include <aclapi.h>
#include <sddl.h>
#include <shlobj.h>

#include "base/error.h"
#include "base/system/win32.h"
#include "base/translate.h"

namespace sakkok::win32 {
namespace {

// Backslashes are special only before a quote, the closing one included.
std::wstring quoted_word(std::wstring_view word) {
  std::wstring result = L"\"";
  std::size_t backslashes = 0;
  for (const wchar_t letter : word) {
    if (letter == L'"') result.append(backslashes + 1, L'\\');
    backslashes = letter == L'\\' ? backslashes + 1 : 0;
    result += letter;
  }
  return result.append(backslashes, L'\\') + L'"';
}

void require_no_error(DWORD code, std::string_view call) {
  SetLastError(code);
  require(code == ERROR_SUCCESS, call);
}

}  // namespace

std::wstring to_wide(std::string_view utf8) {
  const auto size = static_cast<int>(utf8.size());
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view wide) {
  constexpr int kMostBytesForAUnit = 3;
  const auto size = static_cast<int>(wide.size());
  std::string utf8(wide.size() * kMostBytesForAUnit, '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(),
                                  size * kMostBytesForAUnit, nullptr, nullptr));
  return utf8;
}

std::string error_text(DWORD code) {
  std::wstring text(1024, L'\0');
  text.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                             code, 0, text.data(), static_cast<DWORD>(text.size()), nullptr));
  text.erase(text.find_last_not_of(L". \r\n") + 1);
  return text.empty() ? std::to_string(code) : to_utf8(text);
}

void require(bool succeeded, std::string_view call) {
  if (succeeded) return;
  const std::string cause = error_text();
  throw Error(Cause::Unavailable, tr("Windows refused {0}: {1}.", call, cause));
}

std::wstring command_line(const std::filesystem::path& program,
                          const std::vector<std::string>& arguments) {
  std::wstring line = quoted_word(std::filesystem::path(program).make_preferred().native());
  for (const std::string& argument : arguments) line += L' ' + quoted_word(to_wide(argument));
  return line;
}

std::filesystem::path known_folder(const GUID& id) {
  wchar_t* text = nullptr;
  const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DEFAULT, nullptr, &text);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(text, CoTaskMemFree);
  require_no_error(static_cast<DWORD>(result), "SHGetKnownFolderPath");
  return text;
}

Handle process_token(HANDLE process, DWORD access) {
  HANDLE token = nullptr;
  require(OpenProcessToken(process, access, &token), "OpenProcessToken");
  return own(token);
}

std::wstring sid_text(PSID sid) {
  wchar_t* text = nullptr;
  require(ConvertSidToStringSidW(sid, &text), "ConvertSidToStringSid");
  const LocalMemory owner(text);
  return text;
}

std::wstring account_of(HANDLE token) {
  struct {
    TOKEN_USER user;
    BYTE room_for_the_sid[SECURITY_MAX_SID_SIZE];
  } answer{};
  DWORD size = 0;
  require(GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size),
          "GetTokenInformation");
  return sid_text(answer.user.User.Sid);
}

LocalMemory security_descriptor(const std::wstring& sddl) {
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  require(ConvertStringSecurityDescriptorToSecurityDescriptorW(sddl.c_str(), SDDL_REVISION_1,
                                                               &descriptor, nullptr),
          "ConvertStringSecurityDescriptorToSecurityDescriptor");
  return LocalMemory(descriptor);
}

void set_rights(const std::filesystem::path& path, const std::wstring& sddl) {
  const LocalMemory descriptor = security_descriptor(sddl);
  PSID owner = nullptr;
  PACL rights = nullptr;
  BOOL ignored = FALSE;
  GetSecurityDescriptorOwner(descriptor.get(), &owner, &ignored);
  GetSecurityDescriptorDacl(descriptor.get(), &ignored, &rights, &ignored);
  SECURITY_INFORMATION parts = DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION;
  if (owner != nullptr) parts |= OWNER_SECURITY_INFORMATION;
  std::wstring name = path.native();
  require_no_error(
      SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, parts, owner, nullptr, rights, nullptr),
      "SetNamedSecurityInfo");
}

}  // namespace sakkok::win32
