#include "server/mail/secrets.h"

#include "base/club_files.h"
#include "base/crypto/crypto.h"
#include "base/system/files.h"

namespace sakkok::server {
namespace {

std::string password_heading(const api::MailSettings& settings) {
  return settings.host + "\n" + settings.user + "\n";
}

}  // namespace

std::optional<std::string> MailSecrets::password_for(const api::MailSettings& settings) const {
  const std::scoped_lock lock(mutex_);
  if (!std::filesystem::exists(folder_ / kMailPasswordFile)) return std::nullopt;
  const std::string kept = read_file(folder_ / kMailPasswordFile);
  const std::string heading = password_heading(settings);
  if (!kept.starts_with(heading) || kept == heading) return std::nullopt;
  return kept.substr(heading.size());
}

void MailSecrets::keep_password(const api::MailSettings& settings,
                                const std::string& password) const {
  const std::scoped_lock lock(mutex_);
  write_file(folder_ / kMailPasswordFile, password_heading(settings) + password,
             Readers::OwnerOnly);
}

std::string MailSecrets::key() const {
  const std::scoped_lock lock(mutex_);
  const std::filesystem::path file = folder_ / "mail-key.txt";
  if (!std::filesystem::exists(file)) write_file(file, random_hex(32), Readers::OwnerOnly);
  return read_file(file);
}

}  // namespace sakkok::server
