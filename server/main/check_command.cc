#include "server/main/check_command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "base/system/files.h"
#include "base/system/language.h"
#include "server/pc/check.h"
#include "server/runtime/time_source.h"

namespace sakkok::server {

void add_check_command(CLI::App& app, const std::filesystem::path& data_folder, bool& found_fault) {
  struct Arguments {
    bool json = false;
    std::string language;
    std::string report;
  };
  const auto given = std::make_shared<Arguments>();

  // As with sakkctl, these two may stand before the command or after it.
  app.add_flag("--json", given->json, "With check: print JSON.");
  app.add_option("--language", given->language, "With check: instead of the system's language.")
      ->check(CLI::IsMember({"en", "hu"}));
  CLI::App* command = app.add_subcommand(
      "check", "Tries what a club evening needs of this PC. Exits with 1 if something is wrong.");
  command->add_option("--report", given->report, "Also save a report, which holds no secret.")
      ->type_name("FILE");
  command->callback([given, &data_folder, &found_fault] {
    set_language(given->language.empty() ? system_language() : language_from_tag(given->language));
    const api::PcCheck check = check_pc(gather_facts(data_folder, TimeSource().wall()));
    std::cout << (given->json ? api::to_json(check) + '\n' : point_lines(check));
    found_fault =
        std::ranges::count(check.points, api::PcVerdict::Wrong, &api::PcPoint::verdict) > 0;
    if (!given->report.empty()) write_file(path_from_utf8(given->report), check.report);
  });
}

}  // namespace sakkok::server
