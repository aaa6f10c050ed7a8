#pragma once

#include <span>

#include "client/gui/arbiter/championship/open_championship.h"
#include "documents/formats.h"

namespace sakkok::gui {

// printing.cc. Both open a preview, from which the pages go to a printer or into a PDF.
void print_report(Club& club, const Report& report);
void print_round(const OpenChampionship& directed, const api::Round& round);
// The report gets the club's logo and the diplomas' text from the server.
std::function<Report()> on_stationery(const Club& club, Report report);

// stationery_dialogs.cc
void edit_logo(Club& club);
void edit_diploma_text(Club& club);

// export_dialogs.cc
void export_championship(OpenChampionship& directed);
void export_one_report(Club& club, const Report& report);

// slips_dialog.cc
// Empty unless the invitation has a loopback address.
std::string local_only_warning(const api::ClubInfo& club);
// The codes cannot be had again, so this dialog follows whatever made them.
void show_slips(Club& club, std::span<const api::LoginSlip> slips);

}  // namespace sakkok::gui
