#pragma once

#include <map>
#include <string>
#include <vector>

namespace sakkok::end_to_end {

struct HttpAsk {
  std::string method = "GET";
  std::vector<std::string> headers;
  std::string body;
  std::string trusted_certificate;  // a file
};

struct HttpAnswer {
  long status = 0;                             // 0 if none came
  std::map<std::string, std::string> headers;  // with their names in small letters
  std::string body;
};

// It follows no redirection, and sends the path as it stands.
HttpAnswer fetch(const std::string& url, const HttpAsk& ask = {});
HttpAnswer post_form(const std::string& url, const std::string& fields);

}  // namespace sakkok::end_to_end
