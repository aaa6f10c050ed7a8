#include "client/core/roster/header_words.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode/text.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

struct HeaderWords {
  HeaderMeaning meaning;
  std::string_view keys;  // a header's plain words, joined
};

constexpr bool kYields = true;

constexpr auto kHeaderWords = std::to_array<HeaderWords>({
    {{RosterField::Name},
     " name nev neve neved nevet nevedet hivnak vezetekneveskeresztnev vezetekeskeresztnev "
     "vezeteknevkeresztnev csaladiesutonev csaladnevesutonev surnamename surnamefirstname "
     "lastnamefirstname firstandlastname firstnameandlastname nameandsurname fullname teljesnev "
     "playername playersname jatekosneve jatekosnev versenyzoneve "},
    {{RosterField::Name, kYields},
     " player players names participant participants entrant competitor jatekos jatekosok nevek "
     "versenyzo versenyzok resztvevo resztvevok nevezo nevezok indulo tanulo "},
    {{RosterField::NamePrefix}, " prefix nameprefix elotag nevelotag titulus "},
    {{RosterField::FamilyName},
     " surname lastname familyname vezeteknev vezetekneve vezetekneved csaladnev csaladneve "
     "csaladinev csaladineve "},
    {{RosterField::GivenName},
     " firstname firstnames givenname givennames forename middlename keresztnev keresztneve "
     "keresztneved utonev utoneve utonevek masodikkeresztnev masodikutonev "},
    {{RosterField::Club},
     " club klub clubname klubnev klubneve klubja klubod klubban klubbol egyesulet egyesulete "
     "egyesuleted egyesuletben egyesuletbol egyesuletnev egyesuletneve clubcity chessclub "},
    {{RosterField::Club, kYields},
     " sportegyesulet sakkegyesulet sakklub sakkklub szakosztaly sakkor sakkkor "},
    {{.field = RosterField::Club, .yields = kYields, .is_team = true},
     " team teamname csapat csapatnev csapatneve "},
    {{RosterField::Rating},
     " rating elo ertekszam ertekszama ertekszamod elopont elopontja elopontod elopontszam "
     "elopontszama elopontszamod eloertekszam elorating chessrating sakkertekszam "},
    {{RosterField::Rating, kYields},
     " rtg rtgi irtg rtgn nrtg rtng rtgint rtgnat intrtg natrtg ratingint ratingnat intrating "
     "natrating internationalrating nationalrating standardrating fide fideelo elofide fidertg "
     "fiderating fideertekszam fideelopont nemzetkoziertekszam magyarertekszam "},
    {{RosterField::Pair}, " pair par paros pairname parneve parosneve "},
    {{RosterField::Partner},
     " partner partnere partnered partnername partnersname partnerneve partnereneve partneredneve "
     "parja parod parjaneve parodneve csapattars teammate "},
    {{RosterField::Login}, " login username felhasznalonev belepesinev "},
    {{RosterField::BirthYear},
     " born birth birthyear yearofbirth byear yob birthdate dateofbirth birthday bday dob szul "
     "szulev szulido szuldatum szuletett szulettel szuletes szuletesiev szuletesieve szuletesieved "
     "szuleteseve szuletesiido szuletesiideje szuletesideje szuletesidatum szuletesidatuma "
     "szuletesidatumod szuletesnap "},
    {{RosterField::Sex}, " sex gender nem neme nemed "},
    {{RosterField::Mail},
     " mail email emailaddress mailaddress emailcim emailcime emailcimed emailcimedet imel "},
});

// What a form's question has around the word that counts.
constexpr std::string_view kFillerWords =
    " a az on te mi melyik mikor hogy mennyi kerjuk kerlek add adja meg ird irja be teljes jatszol "
    "jatszik jatekos versenyzo resztvevo nevezo jelentkezo gyermek tanulo sakk the your what which "
    "is s of please enter full player participant current ";

HeaderMeaning meaning_of_key(const std::string& key) {
  const auto* found = std::ranges::find_if(
      kHeaderWords, [&](const HeaderWords& known) { return is_listed(key, known.keys); });
  return found == kHeaderWords.end() ? HeaderMeaning{} : found->meaning;
}

HeaderMeaning meaning_of_words(const std::vector<std::string>& words) {
  std::string whole;
  std::string essence;
  for (const std::string& word : words) {
    whole += word;
    if (!is_listed(word, kFillerWords)) essence += word;
  }
  const HeaderMeaning meaning = meaning_of_key(whole);
  return meaning.field == RosterField::Unread ? meaning_of_key(essence) : meaning;
}

std::string without_brackets(std::string_view cell) {
  std::string text;
  int depth = 0;
  for (const char mark : cell) {
    if (mark == '(' || mark == '[') ++depth;
    if (depth == 0) text += mark;
    if ((mark == ')' || mark == ']') && depth > 0) --depth;
  }
  return text;
}

// The 1 of "Player 1" or "1. játékos", and the cell without it.
std::pair<char, std::string> split_off_number(std::string cell) {
  const std::size_t at = cell.find_first_of(kDigitMarks);
  if (at == std::string::npos || at != cell.find_last_of(kDigitMarks)) return {};
  const char number = std::exchange(cell[at], ' ');
  return {number, std::move(cell)};
}

}  // namespace

HeaderMeaning header_meaning(std::string_view cell) {
  constexpr std::size_t kLongestHeader = 200;
  if (cell.size() > kLongestHeader || !has_letters(cell)) return {};
  const std::string text = tidy_text(without_brackets(cell));
  // A line that is split at the wrong separator must not pass for a header.
  if (text.find_first_of(";|") != std::string::npos || text.starts_with(',') || text.ends_with(','))
    return {};
  const HeaderMeaning meaning = meaning_of_words(plain_words(text));
  if (meaning.field != RosterField::Unread || text.find(',') != std::string::npos) return meaning;
  // "Club/City", "Név / Name", "Egyesület vagy iskola".
  const std::size_t end = std::min({text.find('/'), text.find(" vagy "), text.find(" or ")});
  return end == std::string::npos ? meaning : meaning_of_words(plain_words(text.substr(0, end)));
}

std::vector<HeaderMeaning> header_meanings(const SheetRow& row) {
  std::vector<HeaderMeaning> meanings;
  std::optional<std::size_t> first_player;
  std::optional<std::size_t> second_player;
  for (const std::string& cell : row.cells) {
    HeaderMeaning meaning = header_meaning(cell);
    if (const auto [number, rest] = split_off_number(cell); number == '1' || number == '2') {
      const RosterField field = header_meaning(rest).field;
      if (field == RosterField::Name) {
        (number == '1' ? first_player : second_player) = meanings.size();
      } else if (meaning.field == RosterField::Unread && number == '1') {
        meaning = {field, kYields};
      }
    }
    meanings.push_back(meaning);
  }
  if (first_player && second_player) {
    meanings[*first_player] = {RosterField::Name};
    meanings[*second_player] = {RosterField::Partner};
  }
  return meanings;
}

}  // namespace sakkok::client
