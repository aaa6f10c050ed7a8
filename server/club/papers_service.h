#pragma once

#include "server/rpc/router.h"

namespace sakkok::server {

// The Papers service: the club's logo, and the text of its diplomas.
void serve_papers(Router& router, const std::function<std::string()>& web_address);

}  // namespace sakkok::server
