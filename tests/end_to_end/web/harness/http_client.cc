#include "tests/end_to_end/web/harness/http_client.h"

#include <curl/curl.h>

#include <algorithm>
#include <cctype>

namespace sakkok::end_to_end {

HttpAnswer fetch(const std::string& url, const HttpAsk& ask) {
  HttpAnswer answer;
  CURL* const curl = curl_easy_init();
  curl_slist* headers = curl_slist_append(nullptr, "Expect:");
  for (const std::string& header : ask.headers)
    headers = curl_slist_append(headers, header.c_str());
  curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl, CURLOPT_PROXY, "");
  curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_TIMEOUT, 180L);
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, ask.method.c_str());
  curl_easy_setopt(curl, CURLOPT_NOBODY, ask.method == "HEAD" ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
  if (ask.method == "POST") curl_easy_setopt(curl, CURLOPT_POSTFIELDS, ask.body.c_str());
  if (!ask.trusted_certificate.empty())
    curl_easy_setopt(curl, CURLOPT_CAINFO, ask.trusted_certificate.c_str());
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &answer.body);
  curl_easy_setopt(
      curl, CURLOPT_WRITEFUNCTION,
      +[](char* data, std::size_t, std::size_t bytes, std::string* body) {
        body->append(data, bytes);
        return bytes;
      });
  if (curl_easy_perform(curl) == CURLE_OK)
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &answer.status);
  for (curl_header* header = nullptr;
       (header = curl_easy_nextheader(curl, CURLH_HEADER, -1, header)) != nullptr;) {
    std::string name = header->name;
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
    answer.headers[name] = header->value;
  }
  curl_slist_free_all(headers);
  curl_easy_cleanup(curl);
  return answer;
}

HttpAnswer post_form(const std::string& url, const std::string& fields) {
  return fetch(url, {.method = "POST", .body = fields});
}

}  // namespace sakkok::end_to_end
