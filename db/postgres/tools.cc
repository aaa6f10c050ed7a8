#include "db/postgres/tools.h"

#include <algorithm>
#include <cstdlib>

#include "base/numbers.h"
#include "base/system/files.h"
#include "base/system/process.h"
#include "base/translate.h"
#include "db/postgres/connection.h"

namespace sakkok::db {
namespace {

constexpr int kOldestMajor = 14;
constexpr int kNewestMajor = 40;

struct Installation {
  std::filesystem::path folder;
  int major = 0;
};

// It answers such as "pg_ctl (PostgreSQL) 15.18 (Debian 15.18-0)".
Installation ask_version(const std::filesystem::path& folder) {
  const std::string answer =
      run_command({.program = folder / "pg_ctl", .arguments = {"--version"}}).output;
  const std::string_view number = std::string_view(answer).substr(answer.find(')') + 1);
  const std::size_t start = std::min(number.find_first_not_of(' '), number.size());
  const std::size_t end = number.find_first_not_of("0123456789", start);
  return {folder, to_number<int>(number.substr(start, end - start)).value_or(0)};
}

// Debian installs a version's client programs also without its server.
std::vector<Installation> installations_with(std::string_view program) {
  static const std::vector<Installation> kChosen = [] {
    std::vector<Installation> found;
    if (const char* chosen = std::getenv("SAKKOK_POSTGRES_BIN"))
      found.push_back(ask_version(std::filesystem::absolute(path_from_utf8(chosen))));
    const std::filesystem::path bundled = program_folder() / "pgsql" / "bin";
    if (std::filesystem::exists(bundled)) found.push_back(ask_version(bundled));
    return found;
  }();
  std::vector<Installation> found = kChosen;
  for (int major = kNewestMajor; major >= kOldestMajor; --major) {
    const std::filesystem::path folder = fmt::format("/usr/lib/postgresql/{}/bin", major);
    if (std::filesystem::exists(folder / program)) found.push_back({folder, major});
  }
  return found;
}

Installation installation_of(std::string_view program, int major) {
  const std::vector<Installation> found = installations_with(program);
  if (found.empty()) {
    throw Error(Cause::NotFound, tr("PostgreSQL is not installed. Install it, or name the folder "
                                    "of its programs in SAKKOK_POSTGRES_BIN."));
  }
  const auto own = std::ranges::find(found, major, &Installation::major);
  return own != found.end() ? *own : found.front();
}

}  // namespace

int preferred_postgres() { return installation_of("pg_ctl", 0).major; }

bool has_postgres(int major) {
  return std::ranges::count(installations_with("pg_ctl"), major, &Installation::major) > 0;
}

std::filesystem::path postgres_program(std::string_view name, int major) {
  return installation_of(name, major).folder / name;
}

void run_pg_dump(const std::string& url, const std::filesystem::path& file) {
  const int major =
      Connection(url).value<int>("SELECT current_setting('server_version_num')::integer / 10000");
  const Destination destination = split_password(url);
  Command command{
      .program = postgres_program("pg_dump", major),
      .arguments = {"--no-password", "--dbname", destination.without_password, "--format=custom",
                    "--no-owner", "--no-privileges", "--file", path_to_utf8(file)}};
  if (!destination.password.empty()) command.environment["PGPASSWORD"] = destination.password;
  const Outcome outcome = run_command(command);
  if (outcome.exit_code != 0)
    throw Error(Cause::Unavailable, tr("{0} failed: {1}", "pg_dump", outcome.errors));
}

}  // namespace sakkok::db
