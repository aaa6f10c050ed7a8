#include "server/main/folder_commands.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <iostream>

#include "base/system/files.h"
#include "base/translate.h"
#include "server/program/offline_commands.h"

namespace sakkok::server {

void add_folder_commands(CLI::App& app, const ServerOptions& options) {
  struct Arguments {
    std::string folder;
    std::string login;
    bool overwrite = false;
  };
  const auto given = std::make_shared<Arguments>();

  CLI::App* backup = app.add_subcommand(
      "backup", "Makes a backup, and prints its folder. The server may be running.");
  backup->add_option("--to", given->folder, "Where to make it, instead of DIR/backups.")
      ->type_name("FOLDER");
  backup->callback([given, &options] {
    std::cout << back_up_club(options, path_from_utf8(given->folder)) << '\n';
  });

  CLI::App* restore =
      app.add_subcommand("restore", "Puts a backup in place. The server must be stopped.");
  restore->add_option("backup", given->folder, "A backup's folder, or a copy's file.")->required();
  restore->add_flag("--overwrite", given->overwrite,
                    "Replace the club that is there. It is backed up first.");
  restore->callback([given, &options] {
    const std::filesystem::path kept =
        restore_club(options, {path_from_utf8(given->folder), given->overwrite});
    if (!kept.empty()) {
      std::cout << tr("The club that was there could not be backed up. Its files are kept in {}.",
                      path_to_utf8(kept))
                << '\n';
    }
  });

  CLI::App* reset = app.add_subcommand(
      "reset-password", "Prints a one-time code for a new password. The server must be stopped.");
  reset->add_option("login", given->login, "Whose password is lost.")->required();
  reset->callback(
      [given, &options] { std::cout << reset_password_offline(options, given->login) << '\n'; });
}

}  // namespace sakkok::server
