#include "server/mail/smtp.h"

#include <curl/curl.h>

#include <array>

#include "base/translate.h"
#include "base/unicode/text.h"
#include "server/mail/message.h"

namespace sakkok::server {
namespace {

std::string smtp_url(const api::MailSettings& settings) {
  const bool starts_plain = settings.security == api::MailSecurity::StartTls;
  const int usual_port = starts_plain ? 587 : 465;
  return fmt::format("{}://{}:{}", starts_plain ? "smtp" : "smtps", settings.host,
                     settings.port == 0 ? usual_port : settings.port);
}

db::MailTrouble trouble_of(CURLcode result, long reply) {
  using enum db::MailTrouble;
  constexpr long kLoginNeeded = 530;
  if (result == CURLE_PEER_FAILED_VERIFICATION || result == CURLE_SSL_CACERT_BADFILE)
    return Untrusted;
  if (result == CURLE_USE_SSL_FAILED || result == CURLE_SSL_CONNECT_ERROR) return NoTls;
  if (result == CURLE_LOGIN_DENIED || reply == kLoginNeeded) return LoginRefused;
  if (reply >= 500) return Rejected;
  return reply >= 400 ? Deferred : Unreachable;
}

std::size_t read_part(char* into, std::size_t size, std::size_t count, void* source) {
  auto& rest = *static_cast<std::string_view*>(source);
  const std::size_t bytes = rest.copy(into, size * count);
  rest.remove_prefix(bytes);
  return bytes;
}

int is_to_stop(void* stop, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
               curl_off_t /*unused*/) {
  return static_cast<std::stop_token*>(stop)->stop_requested() ? 1 : 0;
}

}  // namespace

SmtpClient::SmtpClient(api::MailSettings settings, const std::string& password,
                       std::stop_token stop)
    : settings_(std::move(settings)), stop_(std::move(stop)) {
  [[maybe_unused]] static const CURLcode kStarted = curl_global_init(CURL_GLOBAL_DEFAULT);
  curl_.reset(curl_easy_init(), curl_easy_cleanup);
  CURL* const curl = curl_.get();
  curl_easy_setopt(curl, CURLOPT_URL, smtp_url(settings_).c_str());
  curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_USE_SSL, static_cast<long>(CURLUSESSL_ALL));
  // A club's own certificate has no list of revocations for Windows to ask.
  curl_easy_setopt(curl, CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
  if (!settings_.certificate.empty()) {
    curl_blob pem{settings_.certificate.data(), settings_.certificate.size(), CURL_BLOB_COPY};
    curl_easy_setopt(curl, CURLOPT_CAINFO_BLOB, &pem);
  }
  if (!settings_.user.empty()) {
    curl_easy_setopt(curl, CURLOPT_USERNAME, settings_.user.c_str());
    curl_easy_setopt(curl, CURLOPT_PASSWORD, password.c_str());
  }
  curl_easy_setopt(curl, CURLOPT_MAIL_FROM, settings_.sender.c_str());
  curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
  curl_easy_setopt(curl, CURLOPT_READFUNCTION, read_part);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 15L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, 45L);
  curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_to_stop);
  curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &stop_);
}

std::optional<db::MailFailure> SmtpClient::send(const Letter& letter) {
  CURL* const curl = curl_.get();
  const std::string message = mail_message(letter, settings_.sender);
  std::string_view unsent = message;
  std::array<char, CURL_ERROR_SIZE> words{};
  curl_slist* const recipients = curl_slist_append(nullptr, letter.recipient.c_str());
  curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, recipients);
  curl_easy_setopt(curl, CURLOPT_READDATA, &unsent);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, words.data());
  const CURLcode result = curl_easy_perform(curl);
  curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);
  curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, nullptr);
  curl_slist_free_all(recipients);
  if (result == CURLE_OK) return std::nullopt;
  long reply = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply);
  return db::MailFailure{trouble_of(result, reply),
                         tidy_text(words[0] != '\0' ? words.data() : curl_easy_strerror(result))};
}

std::string failure_caption(const db::MailFailure& failure) {
  const auto sentence = [&]() -> std::string {
    switch (failure.trouble) {
      using enum db::MailTrouble;
      case Unreachable:
        return tr("The mail server cannot be reached. Check its name and port, and the internet.");
      case NoTls:
        return tr(
            "The mail server does not speak TLS in this way. Try the other kind of security.");
      case Untrusted:
        return tr("The mail server's certificate is not trusted, or is for another name.");
      case LoginRefused: return tr("The mail server refuses the user name or the password.");
      case Deferred: return tr("The mail server asks to try again later.");
      case Rejected:
        return tr(
            "The mail server refuses this mail. Check the addresses of its sender and its "
            "recipient.");
      case CodeLost: return tr("The slip's code has not come along to this PC. Make a new slip.");
    }
    return {};
  }();
  return failure.detail.empty() ? sentence : fmt::format("{} ({})", sentence, failure.detail);
}

}  // namespace sakkok::server
