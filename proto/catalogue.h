#pragma once

#include <string>
#include <vector>

namespace sakkok::api {

// A test compares this list with the .proto files.
inline std::vector<std::string> service_names() {
  return {"sakkok.v1.Accounts", "sakkok.v1.Audit",    "sakkok.v1.Championships",
          "sakkok.v1.Club",     "sakkok.v1.Disputes", "sakkok.v1.FairPlay",
          "sakkok.v1.Games",    "sakkok.v1.Lobby",    "sakkok.v1.Mail",
          "sakkok.v1.Papers",   "sakkok.v1.Pc",       "sakkok.v1.Players",
          "sakkok.v1.Results",  "sakkok.v1.Rounds",   "sakkok.v1.Web"};
}

}  // namespace sakkok::api
