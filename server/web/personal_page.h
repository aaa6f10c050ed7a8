#pragma once

#include <string>

#include "db/stores/web_store.h"
#include "server/site/site.h"

namespace sakkok::server {

// What a personal link shows, in the current language. personal_acts.h takes its forms.
WebFile personal_page(Snapshot& snapshot, Site& site, const db::LinkHolder& holder);

}  // namespace sakkok::server
