#pragma once

#include "client/gui/club/club.h"

namespace sakkok::gui {

// Which mails a member gets, and in which language. An arbiter may choose for anybody.
void choose_mails(Club& club, const api::Account& member);

}  // namespace sakkok::gui
