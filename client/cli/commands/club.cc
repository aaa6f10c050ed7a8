#include "api/papers.h"
#include "base/system/files.h"
#include "base/unicode/encoding.h"
#include "base/unicode/text.h"
#include "client/cli/context.h"
#include "client/cli/following.h"
#include "client/core/session/copies.h"
#include "client/core/session/notices.h"
#include "documents/drawing/logo.h"
#include "proto/settings/stationery.h"

namespace sakkok::cli {
namespace {

std::string size_text(std::int64_t bytes) { return fmt::format("{} kB", (bytes + 1023) / 1024); }

void print_club(Context& context, const api::ClubInfo& club) {
  if (context.show_json(club)) return;
  TextTable table;
  table.add({tr("Club"), club.name});
  table.add({tr("Time zone"), club.time_zone});
  table.add({tr("Invitation"), club.invitation});
  table.add({tr("Server's release"), club.server_version});
  table.print();
}

void update_club(Context& context) {
  print_club(context, context.call<rpc::UpdateClub>(
                          {.name = context.find<std::string>("--name"),
                           .time_zone = context.find<std::string>("--time-zone"),
                           .public_address = context.find<std::string>("--address")}));
}

void set_club_logo(Context& context) {
  const auto file = context.find<std::filesystem::path>("FILE");
  if (file.has_value() == context.has("--remove"))
    throw UsageError(tr("Give either a picture's file or --remove."));
  context.report(
      context.call<rpc::SetLogo>({.logo = file ? drawing::read_logo(*file, kLogoPixels) : ""}),
      file ? tr("The logo is saved.") : tr("The logo is removed."));
}

void show_or_set_diploma_text(Context& context) {
  constexpr std::size_t kLargestFile = 64 << 10;
  const auto file = context.find<std::filesystem::path>("FILE");
  if (file && context.has("--usual")) throw UsageError(tr("Give either a text file or --usual."));
  if (file || context.has("--usual")) {
    const std::string wanted = file ? tidy_lines(decode_text(read_file(*file, kLargestFile))) : "";
    if (file && wanted.empty()) throw Error(Cause::BadInput, tr("The file is empty."));
    context.call<rpc::SetDiplomaText>({.text = wanted});
  }
  const std::string text = context.call<rpc::GetStationery>().diploma_text;
  context.report(api::Stationery{.diploma_text = text}, text.empty() ? usual_diploma_text() : text);
}

void show_status(Context& context) {
  const api::ServerStatus status = context.call<rpc::GetStatus>();
  if (context.show_json(status)) return;
  TextTable table;
  table.add({tr("Club"), context.club().name});
  table.add({tr("Server's release"), status.server_version});
  table.add({tr("Running since"), context.time_text(status.start_time)});
  table.add({tr("Database schema"), std::to_string(status.schema_version)});
  table.add({tr("Database size"), size_text(status.database_bytes)});
  table.add({tr("Accounts"), std::to_string(status.accounts)});
  table.add({tr("Live games"), std::to_string(status.live_games)});
  table.add({tr("Open streams"), std::to_string(status.open_streams)});
  const auto when = [&](std::optional<WallTime> time) {
    return time ? context.time_text(time) : tr("never");
  };
  table.add({tr("Last backup"), when(status.last_backup_time)});
  table.add({tr("Last copy"), when(status.last_copy_time)});
  table.print();
}

void make_backup(Context& context) {
  const api::Backup backup = context.connection().call<rpc::MakeBackup>({}, kLongWork);
  context.report(backup, tr("The backup is on the server: {}", backup.path));
}

void save_backup(Context& context) {
  const auto file = context.get<std::filesystem::path>("FILE");
  context.report(
      client::save_copy(context.connection(), file),
      tr("The copy is in {}. Keep it private: it holds the club's key.", path_to_utf8(file)));
}

void list_backups(Context& context) {
  const api::ListBackupsResponse list = context.call<rpc::ListBackups>();
  if (context.show_json(list)) return;
  TextTable table({tr("When"), tr("Size"), tr("File")});
  for (const api::Backup& backup : list.backups) {
    table.add({context.time_text(backup.made_time), size_text(backup.bytes), backup.path});
  }
  table.print();
}

std::string notice_text(const api::Notice& notice) {
  using enum api::NoticeKind;
  switch (notice.kind) {
    case CaughtUp: return tr("Listening.");
    case ChampionshipChanged:
      return tr("Championship {} has changed.", raw(notice.championship_id));
    case GameStarted: return tr("Game {} has started.", raw(notice.game_id));
    case GameChanged: return tr("Game {} has changed.", raw(notice.game_id));
    case YourMove: return tr("It is your move in game {}.", raw(notice.game_id));
    case DisputeChanged: return tr("Dispute {} has changed.", raw(notice.dispute_id));
    case AccountsChanged: return tr("The accounts have changed.");
    default: return notice.text;
  }
}

void follow_notices(Context& context) {
  const std::string zone = context.club().time_zone;
  Following following(context.connection());
  const client::Subscription notices = client::watch_notices(
      context.connection(),
      [&](const api::Notice& notice) {
        const bool has_time = notice.kind != api::NoticeKind::CaughtUp;
        context.report(notice, (has_time ? format_time_of_day(notice.sent_time, zone) + "  " : "") +
                                   notice_text(notice));
      },
      [&](const std::optional<Error>& error) { following.end(error); });
  following.wait();
}

}  // namespace

Commands club_commands() {
  return {
      {"club", "The club's name, time zone and invitation"},
      {"club show",
       "Show the club's name, time zone and invitation",
       {},
       [](Context& context) { print_club(context, context.club()); }},
      {"club set",
       "Change the club's name, time zone or address (administrator)",
       {{"[--name NAME]", "The club's name"},
        {"[--time-zone ZONE]", "Such as Europe/Budapest"},
        {"[--address HOST:PORT]", "For invitations, if members reach the server by another name"}},
       update_club},
      {"club logo",
       "Set the logo on the club's papers (administrator)",
       {{"[FILE]", "A PNG or JPEG picture"}, {"[--remove]", "Take it away"}},
       set_club_logo},
      {"club diploma-text",
       "Show the diplomas' text, or change it (arbiter)",
       {{"[FILE]", "The new text, with blanks such as {name}"},
        {"[--usual]", "Go back to the usual text"}},
       show_or_set_diploma_text},
      {"status", "Show the server's state (administrator)", {}, show_status},
      {"backup", "Backups on the server's machine (administrator)"},
      {"backup make", "Make a backup now", {}, make_backup},
      {"backup save",
       "Make a backup, and fetch it as one file",
       {{"FILE", "Such as club.sakkcopy; sakk-server restore takes it"}},
       save_backup},
      {"backup list", "List the backups", {}, list_backups},
      {"notices", "Print announcements and other news as they come", {}, follow_notices},
  };
}

}  // namespace sakkok::cli
