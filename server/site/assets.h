#pragma once

#include <functional>
#include <map>
#include <string>

#include "server/site/web_file.h"

namespace sakkok::server {

// The files that are the same for every club, by their paths: styles, the script and pictures.
const std::map<std::string, WebFile, std::less<>>& site_assets();

}  // namespace sakkok::server
