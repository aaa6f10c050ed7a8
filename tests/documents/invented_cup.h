#pragma once

#include "documents/reports.h"
#include "tests/poppler/read_pdf.h"

namespace sakkok::test {

// A finished championship of invented players on wooden boards. Whoever is left over has a bye.
ChampionshipData invented_cup(int players, int rounds = 5, Variant game = Variant::Quad);
// With every name that a round, an entry or a row has for that player replaced.
void rename_player(ChampionshipData& cup, int index, const std::string& name,
                   const std::string& club);

// A PNG of that size, as the server stores a logo.
std::string invented_logo(int width, int height);

// Also keeps the file in build/screenshots/papers/, if it has a name.
Pdf printed(const Report& report, const std::string& name = {});

}  // namespace sakkok::test
