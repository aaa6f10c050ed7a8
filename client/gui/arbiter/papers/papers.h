#pragma once

#include <span>

#include "client/gui/arbiter/championship/open_championship.h"
#include "documents/formats.h"

namespace sakkok::gui {

// printing.cc. Both open a preview, from which the pages go to a printer.
enum class Orientation { Portrait, Landscape };
void print_html(const std::string& title, const std::string& html, Orientation orientation);
void print_report(const Report& report);

// export_dialogs.cc
void export_championship(OpenChampionship& directed);
void export_one_report(Club& club, const Report& report);
// Empty unless the invitation has a loopback address.
std::string local_only_warning(const api::ClubInfo& club);
// The codes cannot be had again, so this dialog follows whatever made them.
void show_slips(Club& club, std::span<const api::LoginSlip> slips);

}  // namespace sakkok::gui
