#include <csignal>
#include <fstream>

#include "base/system/machine.h"
#include "db/postgres/tools.h"
#include "tests/end_to_end/club/served_folder.h"
#include "tests/end_to_end/harness/checks.h"

namespace sakkok::end_to_end {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

auto is_tidy() {
  return Each(Not(testing::AnyOf(testing::StartsWith("restor"), testing::EndsWith(".part"))));
}

std::string gzip(const std::string& option, const std::string& input) {
  return run_command({.program = "gzip", .arguments = {option}, .input = input}).output;
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

// A backup of a club of another name and key, with two members. The club itself is gone.
class ForeignBackup {
 public:
  ForeignBackup() {
    TestClub club;
    club.admin().call<api::rpc::UpdateClub>({.name = "Győri \\ Kör"});
    club.add_member("Kőrösi Űrsula");
    club_ = look_at(club.invitation());
    path_ = first_line(
        run_command(server_command(club.folder().path(), {"backup", "--to", stick_.path()})));
  }

  const std::filesystem::path& path() const { return path_; }
  const SeenClub& club() const { return club_; }

 private:
  TemporaryFolder stick_;
  std::filesystem::path path_;
  SeenClub club_;
};

// A stopped club with one member, and another club's backup to restore over it.
class Restoring : public testing::Test {
 protected:
  explicit Restoring(ClubOptions options = {}) : club_(options) {
    club_.stop_server();
    if (options.external_database) database_ = db::split_password(club_.folder().cluster().url());
  }

  const fs::path& folder() const { return club_.folder().path(); }

  Command command(std::vector<std::string> words) const {
    words.insert(words.begin(), {"--database", database_.without_password});
    Command result = server_command(folder(), words);
    result.environment["PGPASSWORD"] = database_.password;
    return result;
  }

  Command restoring(const fs::path& source) const {
    return command({"restore", "--overwrite", source});
  }

  SeenClub present_club() const {
    ServedFolder served(command({}));
    SeenClub seen = served.look();
    served.stop();
    return seen;
  }

  // A copy of the backup with another content in one file.
  fs::path backup_with(const std::string& file, const std::string& content) {
    fs::path changed = scratch_.path() / std::to_string(++changed_backups_);
    fs::copy(backup_.path(), changed);
    write_file(changed / file, content);
    return changed;
  }

  std::string dump_text() const { return gzip("-dc", read_file(backup_.path() / "database.dump")); }
  fs::path backup_with_dump(const std::string& text) {
    return backup_with("database.dump", gzip("-c", text));
  }

  // Returns the steps before which it was killed. Each time the other club is restored.
  std::string kill_at_each_step() {
    const SeenClub first = old_club_;
    const fs::path first_backup = first_line(run_command(command({"backup"})));
    std::string steps;
    for (int step = 1;; ++step) {
      const bool goes_back = old_club_ != first;
      const SeenClub new_club = goes_back ? first : backup_.club();
      Command doomed = restoring(goes_back ? first_backup : backup_.path());
      doomed.environment.insert(
          {{"LD_PRELOAD", built_file("tests/end_to_end/kill_switch/libkill_switch.so")},
           {"ASAN_OPTIONS", "verify_asan_link_order=0"},
           {"SAKKOK_KILL_AT_STEP", std::to_string(step)},
           {"TMPDIR", scratch_.path()}});
      const Outcome outcome = run_command(doomed);
      SCOPED_TRACE(outcome.errors);
      expect_nothing_left_running();
      const SeenClub found = present_club();
      EXPECT_THAT(names_in(folder()), is_tidy());
      EXPECT_THAT(names_in(folder() / "backups"), is_tidy());
      if (outcome.exit_code != 128 + SIGKILL) {
        EXPECT_EQ(found, new_club);
        return steps;
      }
      EXPECT_THAT(found, testing::AnyOf(old_club_, new_club));
      steps += (found == new_club ? "new club, " : "old club, ") + outcome.errors;
      old_club_ = found;
    }
  }

  void expect_nothing_left_running() const {
    ASSERT_TRUE(eventually([&] { return try_lock_file(folder() / "server.lock") != nullptr; }));
    EXPECT_THAT(names_in(scratch_.path()), testing::IsEmpty());
    if (!database_.password.empty()) return;
    for (const fs::path& file : fs::recursive_directory_iterator(folder()))
      EXPECT_NE(file.filename(), "postmaster.pid") << file;
    for (const fs::path& process : fs::directory_iterator("/proc")) {
      std::error_code not_ours;
      EXPECT_THAT(fs::read_symlink(process / "cwd", not_ours), Not(HasSubstr(folder())));
    }
  }

  ForeignBackup backup_;
  TemporaryFolder scratch_;
  int changed_backups_ = 0;
  TestClub club_;
  SeenClub old_club_ = look_at(club_.invitation());
  db::Destination database_;
};

class RestoringWithDatabase : public Restoring {
 protected:
  RestoringWithDatabase() : Restoring({.external_database = true}) {}
};

TEST_F(Restoring, KilledAtEachStepItLeavesTheOldClubOrTheNewOneWhole) {
  const std::string steps = kill_at_each_step();
  for (const std::string& step :
       {std::string("old club, killed before the end of the first table"),
        "old club, killed before " + (folder() / "restored\n").string(),
        "new club, killed before " + (folder() / "postgres\n").string(),
        "new club, killed before " + (folder() / "certificate.pem\n").string()}) {
    EXPECT_THAT(steps, HasSubstr(step));
  }
}

TEST_F(RestoringWithDatabase, KilledAtEachStepItLeavesTheOldClubOrTheNewOneWhole) {
  EXPECT_THAT(kill_at_each_step(), testing::AllOf(HasSubstr("old club, killed before the commit"),
                                                  HasSubstr("new club, killed before " +
                                                            (folder() / "key.pem").string())));
}

TEST_F(Restoring, ADamagedBackupIsRefusedWithItsFaultAndChangesNothing) {
  const std::string dump = read_file(backup_.path() / "database.dump");
  std::string flipped = dump;
  flipped[flipped.size() / 2] ^= 1;
  const fs::path linked = backup_with("key.pem", "");
  fs::remove(linked / "key.pem");
  fs::create_symlink(backup_.path() / "key.pem", linked / "key.pem");
  const fs::path weak = backup_with("key.pem", "");
  first_line(run_command({"openssl",
                          {"req", "-x509", "-newkey", "rsa:512", "-nodes", "-subj", "/CN=weak",
                           "-keyout", weak / "key.pem", "-out", weak / "certificate.pem"}}));
  const std::vector<std::pair<fs::path, std::string>> faults{
      {weak, "key.pem"},
      {backup_with("key.pem", ""), "key.pem"},
      {backup_with("key.pem", read_file(folder() / "key.pem")), "key.pem"},
      {backup_with("certificate.pem", "nonsense"), "certificate.pem"},
      {linked, "it has no key.pem"},
      {backup_with("database.dump", ""), "damaged"},
      {backup_with("database.dump", dump.substr(0, dump.size() - 4)), "damaged"},
      {backup_with("database.dump", flipped), "Its database"},
      {backup_with_dump("COPY other (id) FROM stdin;\n\\.\n"), "not a club's"},
      {backup_with_dump("COPY migrations (number, name, release) FROM stdin;\n"
                        "9999\t9999_future.sql\t42.0.0\n\\.\n"),
       "Sakkok 42.0.0"},
      {backup_with_dump(std::string(40 << 20, '\n')), "far more than"},
      {backup_.path() / "time.txt", "not a copy"},
      {scratch_.path() / "absent", "no file"}};
  for (const auto& [source, words] : faults)
    EXPECT_THAT(run_command(restoring(source)), fails_saying(words)) << source;
  EXPECT_EQ(present_club(), old_club_);
  EXPECT_THAT(names_in(folder()), is_tidy());
}

TEST_F(RestoringWithDatabase, RowsThatDoNotHoldTogetherAreRefusedAndChangeNothing) {
  const std::string text = dump_text();
  const auto without_rows = [&](const std::string& table) {
    const std::size_t start = text.find('\n', text.find("COPY " + table + " (")) + 1;
    return std::string(text).erase(start, text.find("\\.\n", start) - start);
  };
  const std::vector<std::pair<std::string, std::string>> faults{
      {without_rows("accounts"), "foreign key"},
      {without_rows("writer"), "damaged"},
      {replaced(text, "COPY seasons (", "COPY seasonz ("), "damaged"},
      {replaced(text, "\tadministrator", "\temperor"), "check constraint"}};
  for (const auto& [dump, words] : faults)
    EXPECT_THAT(run_command(restoring(backup_with_dump(dump))), fails_saying(words));
  EXPECT_THAT(names_in(folder()), is_tidy());
  EXPECT_EQ(present_club(), old_club_);
}

TEST_F(RestoringWithDatabase, NothingInABackupIsEverRun) {
  // PostgreSQL may run under another account.
  fs::permissions(scratch_.path(), fs::perms::all);
  const std::string marker = scratch_.path() / "it-ran";
  const std::string touch = "COPY club TO PROGRAM 'touch " + marker + "'";
  const std::string text = dump_text();
  const std::vector<std::string> dumps{
      "\\! touch " + marker + "\n" + text, touch + ";\n" + text,
      replaced(text, "COPY seasons (", touch + "; COPY seasons ("),
      replaced(text, "COPY seasons (", "COPY seasons (id, name) FROM PROGRAM 'touch' --"),
      text + "SELECT pg_catalog.setval('seasons_id_seq', 1); " + touch + "; SELECT (true);\n"};
  for (const std::string& dump : dumps) {
    EXPECT_THAT(run_command(restoring(backup_with_dump(dump))), fails_saying("Its database"));
  }

  // The first release's form, with a trigger that would run at every commit.
  club_.sql()->script("CREATE FUNCTION planted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN " +
                      touch + R"(; RETURN NULL; END $$;
      CREATE TRIGGER planted AFTER INSERT OR UPDATE ON writer EXECUTE FUNCTION planted();
      CREATE TABLE stranger AS SELECT 1 AS one)");
  const fs::path planted = first_line(run_command(command({"backup"})));
  db::run_pg_dump(club_.folder().cluster().url(), planted / "database.dump");
  const Outcome outcome = run_command(restoring(planted));
  EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("stranger"));
  EXPECT_EQ(present_club(), old_club_);
  EXPECT_FALSE(club_.sql()->value<bool>("SELECT to_regproc('planted') IS NOT NULL"));
  EXPECT_FALSE(fs::exists(marker));
}

TEST_F(RestoringWithDatabase, ADatabaseThatAServerWritesToIsLeftAlone) {
  club_.start_server();
  Command from_elsewhere = restoring(backup_.path());
  from_elsewhere.arguments.at(1) = scratch_.path();
  EXPECT_THAT(run_command(from_elsewhere), fails_saying("Stop it first"));
  EXPECT_EQ(look_at(club_.invitation()), old_club_);
}

TEST_F(RestoringWithDatabase, AnAccountThatOwnsOnlyItsDatabaseCanRestoreAndBackUp) {
  club_.sql()->script("CREATE ROLE modest LOGIN PASSWORD 'modest'");
  club_.sql()->script("CREATE DATABASE modest OWNER modest");
  database_ = {fmt::format("host=127.0.0.1 port={} user=modest", club_.database_port()), "modest"};
  ASSERT_EQ(run_command(command({"restore", backup_.path()})).errors, "");
  ASSERT_EQ(run_command(restoring(first_line(run_command(command({"backup"}))))).errors, "");
  EXPECT_EQ(present_club(), backup_.club());
}

TEST_F(Restoring, AnArchiveUnpacksOnlyABackupsFilesAndNoBomb) {
  const auto archive = [&](const std::string& name, const std::string& more) {
    const std::string script = R"(
import os, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as copy:
    for name in ("key.pem", "certificate.pem", "database.dump"):
        copy.write(os.path.join(sys.argv[2], name), name)
    )" + more;
    first_line(run_command({"python3", {"-c", script, scratch_.path() / name, backup_.path()}}));
    return scratch_.path() / name;
  };
  EXPECT_THAT(run_command(restoring(archive("bomb", R"(copy.writestr("time.txt", "0" * 2**24))"))),
              fails_saying("not a copy"));
  EXPECT_EQ(
      run_command(restoring(archive("climber", R"(copy.writestr("../climbed", "0"))"))).errors, "");
  EXPECT_THAT(names_in(folder()), Not(Contains("climbed")));
  EXPECT_EQ(present_club(), backup_.club());
}

TEST_F(Restoring, ADamagedClusterAndAnEmptyKeyAreReplacedAndKept) {
  std::ofstream(folder() / "postgres/data/global/pg_control") << std::string(8192, '\0');
  write_file(folder() / "key.pem", "");
  EXPECT_THAT(run_command(command({"restore", backup_.path()})), fails_saying("--overwrite"));
  EXPECT_THAT(first_line(run_command(restoring(backup_.path()))), HasSubstr("kept in"));
  EXPECT_EQ(present_club(), backup_.club());
  const std::vector<std::string> names = names_in(folder());
  const auto kept =
      std::ranges::find_if(names, [](const auto& name) { return name.starts_with("replaced-"); });
  ASSERT_NE(kept, names.end());
  EXPECT_THAT(names_in(folder() / *kept),
              testing::UnorderedElementsAre("postgres", "key.pem", "certificate.pem"));
}

}  // namespace
}  // namespace sakkok::end_to_end
