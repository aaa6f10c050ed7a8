#pragma once

#include "client/gui/arbiter/championship/open_championship.h"

namespace sakkok::gui {

// The championship's categories and prizes. Nothing is stored until all of it is saved.
void edit_prizes(OpenChampionship& directed);

}  // namespace sakkok::gui
