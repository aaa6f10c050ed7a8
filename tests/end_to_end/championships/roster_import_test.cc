#include "base/system/files.h"
#include "base/system/process.h"
#include "db/postgres/tools.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

api::ImportRosterResponse import_rows(const Contest& cup, std::vector<api::RosterRow> rows,
                                      bool preview = false) {
  return cup.club.admin().call<rpc::ImportRoster>(
      {.championship_id = cup.id, .rows = std::move(rows), .preview = preview});
}

TEST(RosterImport, NamesInOtherAlphabetsGetLoginsOfTheirOwn) {
  TestClub club;
  const Contest cup(club, usual_settings(1), 0);
  cup.club.admin().call<rpc::CreateAccount>({.name = "Ivan Petrov", .club = "Elsewhere"});
  const auto imported =
      import_rows(cup, {{1, "Иван Петров"}, {2, "Ольга Смирнова"}, {3, "Νίκος Παππάς"}});
  std::vector<std::string> logins;
  logins.reserve(imported.slips.size());
  for (const api::LoginSlip& slip : imported.slips) logins.push_back(slip.account.login);
  EXPECT_THAT(logins, testing::ElementsAre("ivan.petrov2", "olga.smirnova", "nikos.pappas"));
  const api::LoginSlip& slip = imported.slips[1];
  EXPECT_EQ(club.connect()
                .call<rpc::RedeemCode>(
                    {.login = slip.account.login, .code = slip.code, .password = kPassword})
                .account.name,
            "Ольга Смирнова");
}

TEST(RosterImport, NoWayLeadsIntoAFinishedChampionship) {
  TestClub club;
  const Contest cup(club, usual_settings(1), 4);
  cup.play_round();
  const auto finished = is_refused(Cause::WrongState, "no round left");
  for (const bool preview : {true, false})
    EXPECT_THAT([&] { import_rows(cup, {{1, "Late Comer"}}, preview); }, finished);
  EXPECT_THAT(
      [&] { club.admin().call<rpc::UpdateEntry>({.championship_id = cup.id, .withdrawn = false}); },
      finished);
  EXPECT_EQ(cup.get().entries.size(), 4);
}

TEST(RosterImport, AnAnonymousMembersNameIsNowhereInTheDatabase) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(2, Variant::Dual);
  settings.format = api::Format::PairsRoundRobin;
  const Contest cup(club, settings, 0);
  // A roster whose pair column names the partner gives these labels.
  const auto slips =
      import_rows(cup, {{.row = 1, .name = "Zebulon Quixote", .pair = "Zebulon Quixote"},
                        {.row = 2, .name = "Anna", .pair = "zebulon quixote"},
                        {.row = 3, .name = "Bea", .pair = "Rooks"},
                        {.row = 4, .name = "Cili", .pair = "Rooks"}})
          .slips;
  const AccountId leaver = slips[0].account.account_id;
  club.admin().call<rpc::UpdateEntry>({.championship_id = cup.id,
                                       .account_id = slips[2].account.account_id,
                                       .apart = "Not with Zebulon Quixote"});
  cup.play_round();
  const api::Standings before = cup.standings();
  club.admin().call<rpc::AnonymiseAccount>({.account_id = leaver});

  const Outcome dump = run_command(
      {.program = db::postgres_program("pg_dump"), .arguments = {club.folder().cluster().url()}});
  ASSERT_THAT(dump.output, testing::HasSubstr("Rooks")) << dump.errors;
  EXPECT_THAT(dump.output, testing::Not(testing::ContainsRegex("[Zz]ebulon|[Qq]uixot")));
  // They are still a pair, with their points.
  EXPECT_EQ(cup.row_of(leaver).pair, fmt::format("#{}", raw(leaver)));
  EXPECT_EQ(cup.row_of(slips[1].account.account_id).pair, cup.row_of(leaver).pair);
  EXPECT_EQ(cup.standings().rows[0].points.value, before.rows[0].points.value);
}

}  // namespace
}  // namespace sakkok::end_to_end
