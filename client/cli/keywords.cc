// The API's enumerations as words of the command line, the same in every language.
#include "client/cli/keywords.h"

#include "api/games.h"
#include "client/cli/arguments.h"
#include "client/cli/captions.h"

namespace sakkok::cli {
namespace {

template <typename Enum>
Enum read_keyword(std::string_view name, std::string_view word,
                  std::initializer_list<std::pair<std::string_view, Enum>> keywords) {
  for (const auto& [keyword, value] : keywords) {
    if (keyword == word) return value;
  }
  refuse_value(name, word, joined(keywords, [](const auto& entry) { return entry.first; }));
}

}  // namespace

api::Sex read_sex(std::string_view name, std::string_view word, std::string_view neither) {
  using enum api::Sex;
  return read_keyword<api::Sex>(name, word,
                                {{"female", Female}, {"male", Male}, {neither, Unspecified}});
}

template <>
api::Role read_value(std::string_view name, const std::string& word) {
  using enum api::Role;
  return read_keyword<api::Role>(
      name, word, {{"player", Player}, {"arbiter", Arbiter}, {"administrator", Administrator}});
}

template <>
api::Format read_value(std::string_view name, const std::string& word) {
  using enum api::Format;
  return read_keyword<api::Format>(name, word,
                                   {{"rotation", Rotation},
                                    {"swiss", Swiss},
                                    {"pairs-round-robin", PairsRoundRobin},
                                    {"pairs-swiss", PairsSwiss}});
}

template <>
api::Finals read_value(std::string_view name, const std::string& word) {
  using enum api::Finals;
  return read_keyword<api::Finals>(
      name, word, {{"none", None}, {"final", Final}, {"semi-finals", SemiFinalsAndFinal}});
}

template <>
api::TieBreak read_value(std::string_view name, const std::string& word) {
  using enum api::TieBreak;
  return read_keyword<api::TieBreak>(name, word,
                                     {{"wins", Wins},
                                      {"head-to-head", HeadToHead},
                                      {"buchholz", Buchholz},
                                      {"buchholz-cut", BuchholzCut},
                                      {"kings", Kings},
                                      {"lot", Lot}});
}

template <>
api::GameState read_value(std::string_view name, const std::string& word) {
  using enum api::GameState;
  return read_keyword<api::GameState>(name, word,
                                      {{"waiting", Waiting},
                                       {"running", Running},
                                       {"paused", Paused},
                                       {"adjourned", Adjourned},
                                       {"finished", Finished},
                                       {"annulled", Annulled}});
}

template <>
api::ChatChannel read_value(std::string_view name, const std::string& word) {
  using enum api::ChatChannel;
  return read_keyword<api::ChatChannel>(
      name, word, {{"table", Table}, {"partners", Partners}, {"spectators", Spectators}});
}

}  // namespace sakkok::cli
