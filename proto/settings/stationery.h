#pragma once

#include <functional>
#include <string>
#include <string_view>

// The limits of the club's logo, and the blanks of its diploma's text.
namespace sakkok {

constexpr int kLogoPixels = 512;
// Looks at the file's size and header only: the server unpacks no picture. Throws an Error.
void check_logo(std::string_view png);

// Each has an English and a Hungarian name, and either may stand in any text: {name} or {név}.
enum class Blank { Name, Club, Rank, Points, Prizes, Championship, Venue, Date };
using BlankFiller = std::function<std::string(Blank blank, bool is_hungarian)>;

// What is filled in is not looked at again. Throws an Error at a blank that it does not know.
std::string fill_blanks(std::string_view text, const BlankFiller& filler);
// "{name} {club} …", in the current language.
std::string blank_names();

std::string usual_diploma_text();
// As it is to be stored. Throws an Error that names the fault.
std::string checked_diploma_text(std::string_view text);

}  // namespace sakkok
