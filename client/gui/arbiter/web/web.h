#pragma once

#include "client/gui/arbiter/championship/open_championship.h"

// Each is modal.
namespace sakkok::gui {

// web_dialogs.cc
void edit_web(Club& club);
// Whether the championship is public, and its players' slips.
void edit_phones(OpenChampionship& directed);

// mail_dialog.cc
void edit_mail(Club& club, Tasks& tasks, const Action& afterwards);

}  // namespace sakkok::gui
