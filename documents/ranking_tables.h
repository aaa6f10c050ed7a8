#pragma once

#include "api/results.h"
#include "documents/report.h"

// What follows from a championship's standings, in the current language.
namespace sakkok {

// All of them, one after another. The first column names the category.
ReportTable categories_table(const api::Rankings& rankings);
ReportTable teams_table(const api::Rankings& rankings);
// One row for each winner, and one for each prize that nobody has won.
ReportTable prizes_table(const api::Rankings& rankings);

// "women, age up to 14"
std::string conditions_caption(const api::Category& category);
// The category's name, the whole field or the clubs.
std::string ranking_caption(const std::string& category, bool for_clubs);
// Names those whom a category has to leave out for want of a fact. Empty if there are none.
std::string missing_facts_warning(const api::Rankings& rankings);

}  // namespace sakkok
