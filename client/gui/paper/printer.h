#pragma once

#include "documents/drawing/page.h"

class wxWindow;

namespace sakkok::gui {

// Opens the system's print dialog. False if the user cancels it. Throws an Error if it fails.
bool send_to_printer(wxWindow* parent, const drawing::Paper& paper);

}  // namespace sakkok::gui
