#include <list>
#include <random>
#include <sstream>

#include "base/system/files.h"
#include "base/unicode/encoding.h"
#include "client/cli/context.h"
#include "client/cli/demo/demo.h"
#include "client/cli/following.h"
#include "client/core/computer/computer_player.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kLevel{"[--level N]", "From 1, which a child can beat, to 5; by default 2"};

// Each line is a login, a space or a tab, and the password.
std::list<client::Session> log_in_from_file(const Context& context) {
  const auto path = context.get<std::filesystem::path>("--accounts");
  std::istringstream lines(decode_text(read_file(path)));
  std::list<client::Session> sessions;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (line.find_first_not_of(" \t") == std::string::npos) continue;
    const std::size_t gap = line.find_first_of(" \t");
    try {
      if (gap == std::string::npos) throw Error(Cause::BadInput, tr("The password is missing."));
      sessions.emplace_back(Context::saved_login().server, context.connection_options())
          .log_in(line.substr(0, gap), line.substr(gap + 1));
    } catch (const Error& error) {
      throw Error(error.cause(),
                  tr("{0}, line {1}: {2}", path_to_utf8(path), number, error.what()));
    }
  }
  if (sessions.empty())
    throw Error(Cause::BadInput, tr("{} names no account.", path_to_utf8(path)));
  return sessions;
}

void run_computer_players(Context& context) {
  client::ComputerOptions options{.seed = std::random_device()()};
  context.update("--level", options.level);
  context.update("--pace", options.pace);
  context.update("--think", options.longest_thought);

  std::list<client::Session> sessions;
  if (context.has("--accounts")) {
    sessions = log_in_from_file(context);
  } else {
    const client::SavedLogin saved = Context::saved_login();
    sessions.emplace_back(saved.server, context.connection_options()).resume(saved.token);
  }
  Following following(sessions.front().connection());
  client::ThinkingPool pool;
  std::list<client::ComputerPlayer> players;
  for (client::Session& session : sessions) {
    players.emplace_back(session.connection(), pool, options,
                         [&](const Error& error) { following.end(error); });
    context.report(session.account(), tr("The computer plays for {}.", session.account().name));
  }
  following.wait();
}

void run_demo_command(Context& context) {
  DemoPlan plan{.server_folder = context.get<std::filesystem::path>("DATA-DIR"),
                .out = context.find<std::filesystem::path>("--out"),
                .user_joins = context.has("--join")};
  context.update("--variant", plan.variant);
  context.update("--players", plan.players);
  context.update("--rounds", plan.rounds);
  context.update("--level", plan.level);
  context.update("--seed", plan.seed);
  run_demo(plan, context);
}

}  // namespace

Commands computer_commands() {
  return {
      {"bot",
       "Let the computer play all your games, until it is stopped",
       {kLevel,
        {"[--pace DURATION]", "The least time for a move"},
        {"[--think DURATION]", "The most time for a move; by default 5s"},
        {"[--accounts FILE]",
         "Play for these instead: a login, a space and a password on each line"}},
       run_computer_players},
      {"demo",
       "Set a fresh server up, and let computer players play a championship",
       {{"DATA-DIR", "The server's folder, with its invitation.txt and setup-code.txt"},
        {"[--variant GAME]", "quad (the default), dual, star or pair"},
        {"[--players N]", "From 4 to 64; by default 8"},
        {"[--rounds N]", "By default 3"},
        {"[--out FOLDER]", "Write standings.csv and the other exports here"},
        kLevel,
        {"[--seed N]", "Repeats the draw"},
        {"[--join]", "Keep one seat for you, and save your login for the window"}},
       run_demo_command},
  };
}

}  // namespace sakkok::cli
