#include <unistd.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "base/club_files.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/version.h"
#include "server/main/check_command.h"
#include "server/main/folder_commands.h"
#include "server/main/service.h"
#include "server/main/stop_requests.h"

namespace sakkok::server {
namespace {

constexpr int kRefused = 1;
constexpr int kWrongUsage = 2;

void announce(const ServerOptions& options, const ReadyServer& ready) {
  std::cout << tr("The club's server is ready. The invitation for its members:") << "\n  "
            << ready.invitation << '\n';
  if (!ready.web_address.empty())
    std::cout << tr("The club's web pages: {}", ready.web_address) << '\n';
  if (!ready.setup_code.empty()) {
    // Output that goes to no terminal ends up in some log, where no secret belongs.
    std::cout << (isatty(STDOUT_FILENO) != 0
                      ? tr("The one-time code for creating the administrator: {}", ready.setup_code)
                      : tr("The one-time code for creating the administrator is in {}",
                           path_to_utf8(options.data_folder / kSetupCodeFile)))
              << '\n';
  }
  std::cout.flush();
}

int run_command_line(int count, char** arguments) {
  ServerOptions options;
  bool as_service = false;
  bool found_fault = false;

  CLI::App app("Runs a Sakkok club.", "sakk-server");
  app.set_version_flag("--version", "sakk-server " + std::string(version()));
  app.add_option_function<std::string>(
         "--data-dir",
         [&](const std::string& folder) { options.data_folder = path_from_utf8(folder); },
         "The club's folder. It is created if need be.")
      ->required()
      ->type_name("DIR");
  app.add_option("--listen", options.listen,
                 "Where to listen. 0.0.0.0 is every network; port 0 is any free one.")
      ->capture_default_str()
      ->type_name("HOST:PORT");
  app.add_option("--web", options.web,
                 "Serve the web pages there, whatever the club's settings say.")
      ->type_name("HOST:PORT");
  app.add_option("--database", options.database_url,
                 "A PostgreSQL to use instead of a private one. Give its password in PGPASSWORD or "
                 "~/.pgpass.")
      ->type_name("URL");
  app.add_flag("!--no-daily-backup", options.daily_backups,
               "For a database that is backed up by other means.");
  app.add_flag("--reflection", options.reflection, "Describe the API to gRPC tools.");
  app.add_flag("--service", as_service, "Run as the Windows service. The installer sets this up.");
  app.fallthrough()->require_subcommand(0, 1);
  add_folder_commands(app, options);
  add_check_command(app, options.data_folder, found_fault);
  try {
    // It also runs a subcommand.
    app.parse(count, arguments);
  } catch (const CLI::ParseError& failure) {
    return app.exit(failure) == 0 ? 0 : kWrongUsage;
  }

  if (!app.get_subcommands().empty()) return found_fault ? kRefused : 0;
  if (as_service) {
    run_as_service(options);
  } else {
    static StopSignal stop;
    stop_on_request(stop);
    run_server(options, stop, [&](const ReadyServer& ready) { announce(options, ready); });
  }
  return 0;
}

}  // namespace
}  // namespace sakkok::server

int main(int count, char** arguments) {
  try {
    return sakkok::server::run_command_line(count, arguments);
  } catch (const std::exception& failure) {
    std::cerr << "sakk-server: " << failure.what() << '\n';
    return sakkok::server::kRefused;
  }
}
