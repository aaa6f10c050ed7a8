#include "base/system/language.h"
#include "base/unicode/text.h"
#include "client/cli/command_line.h"
#include "client/cli/console.h"
#include "client/cli/context.h"

namespace sakkok::cli {
namespace {

constexpr int kRefused = 1;
constexpr int kWrongUsage = 2;

Commands all_commands() {
  Commands all;
  for (const auto some :
       {login_commands, club_commands,     account_commands, championship_commands,
        entry_commands, roster_commands,   round_commands,   result_commands,
        prize_commands, season_commands,   export_commands,  game_commands,
        play_commands,  ruling_commands,   dispute_commands, fair_play_commands,
        audit_commands, computer_commands, web_commands,     mail_commands}) {
    for (Command& command : some()) all.push_back(std::move(command));
  }
  return all;
}

void run_sakkctl(std::vector<std::string> words) {
  set_language(system_language());
  for (const std::string& word : words) {
    if (!is_valid_utf8(word)) throw UsageError(tr("The command line is not in UTF-8."));
  }
  const Commands commands = all_commands();
  std::optional<Invocation> invocation = read_command_line(commands, std::move(words));
  if (!invocation) return;
  Context context(std::move(invocation->arguments));
  if (const auto tag = context.find<std::string>("--language")) {
    if (tag != "hu" && tag != "en") refuse_value("--language", *tag, "hu, en");
    set_language(language_from_tag(*tag));
  }
  invocation->command->run(context);
}

}  // namespace
}  // namespace sakkok::cli

int main(int argc, char** argv) {
  namespace cli = sakkok::cli;
  try {
    cli::run_sakkctl(cli::command_line_words(argc, argv));
    return 0;
  } catch (const cli::UsageError& error) {
    cli::remark(error.what());
    return cli::kWrongUsage;
  } catch (const std::exception& error) {
    cli::remark(error.what());
    return cli::kRefused;
  }
}
