#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {

using testing::ElementsAre;
using testing::Field;

TEST(Entries, ARosterIsPreviewedThenImportedWholeOrNotAtAll) {
  TestClub club;
  club.admin().call<rpc::CreateAccount>({.name = "Kőszegi Űrsula", .club = "Sakkör"});
  const Contest contest(club, usual_settings(1), 1);
  api::ImportRosterRequest request{
      .championship_id = contest.id,
      .rows = {{2, "kőszegi űrsula", "", 1850.5}, {3, "Entrant 1"}, {4, "=Új Ödön", "Sakkör"}},
      .preview = true};
  const auto outcome = [](api::ImportOutcome expected) {
    return Field(&api::ImportedRow::outcome, expected);
  };
  const auto preview = club.admin().call<rpc::ImportRoster>(request);
  EXPECT_THAT(preview.rows, ElementsAre(outcome(api::ImportOutcome::KnownAccount),
                                        outcome(api::ImportOutcome::AlreadyEntered),
                                        outcome(api::ImportOutcome::NewAccount)));
  EXPECT_THAT(preview.slips, ElementsAre());

  request.preview = false;
  const auto refuses = [&](const api::RosterRow& row, const char* words) {
    api::ImportRosterRequest faulty = request;
    faulty.rows.push_back(row);
    EXPECT_THAT([&] { club.admin().call<rpc::ImportRoster>(faulty); },
                is_refused(Cause::BadInput, words));
  };
  refuses({5, "Entrant 1"}, "Row 5: Entrant 1 is in row 3 too");
  refuses({.row = 5, .name = "Somebody", .login = "admin"},
          "Row 5: the login \"admin\" belongs to Admin");
  refuses({.row = 5, .name = "Somebody", .login = "two words"}, "Row 5: The login");
  EXPECT_EQ(club.sql()->value<int>("SELECT count(*) FROM accounts"), 3);
  EXPECT_EQ(contest.get().entries.size(), 1);

  const api::LoginSlip slip = club.admin().call<rpc::ImportRoster>(request).slips.at(0);
  EXPECT_EQ(club.connect()
                .call<rpc::RedeemCode>(
                    {.login = slip.account.login, .code = slip.code, .password = kPassword})
                .account.name,
            "=Új Ödön");
  EXPECT_THAT(
      contest.get().entries,
      testing::AllOf(testing::SizeIs(3), testing::Contains(Field(&api::Entry::rating, 1850.5))));
}

TEST(Entries, APlayerSignsUpChecksInAndAsksForAByeForHimselfAlone) {
  TestClub club;
  Member& player = club.add_member("Player");
  api::ChampionshipSettings settings = usual_settings(3);
  settings.check_in_required = true;
  const Contest contest(club, settings, 5);
  const auto sign_up = [&] {
    player.call<rpc::AddPlayers>({.championship_id = contest.id, .account_ids = {player.id()}});
  };
  EXPECT_THAT(sign_up, is_refused(Cause::Forbidden, "arbiter of Winter Cup"));
  settings.open_sign_up = true;
  club.admin().call<rpc::UpdateChampionship>({.championship_id = contest.id, .settings = settings});
  sign_up();
  EXPECT_THAT(
      [&] {
        player.call<rpc::UpdateEntry>(
            {.championship_id = contest.id, .account_id = contest.players[0], .withdrawn = true});
      },
      is_refused(Cause::Forbidden, "arbiter"));
  player.call<rpc::UpdateEntry>(
      {.championship_id = contest.id, .checked_in = true, .request_byes = {2}});
  EXPECT_THROW(contest.start(), Error);

  for (int index = 0; index < 3; ++index)
    club.admin().call<rpc::UpdateEntry>(
        {.championship_id = contest.id, .account_id = contest.players[index], .checked_in = true});
  EXPECT_THAT(seated(contest.play_round()),
              testing::UnorderedElementsAre(player.id(), contest.players[0], contest.players[1],
                                            contest.players[2]));
  EXPECT_THAT(
      [&] { player.call<rpc::UpdateEntry>({.championship_id = contest.id, .request_byes = {1}}); },
      is_refused(Cause::WrongState, "rounds to come"));

  club.admin().call<rpc::UpdateEntry>(
      {.championship_id = contest.id, .account_id = contest.players[3], .checked_in = true});
  EXPECT_THAT(with_a_bye(contest.play_round()), ElementsAre(player.id()));
  EXPECT_THAT(contest.row_of(player.id()).rounds.at(1),
              testing::AllOf(Field(&api::RoundScore::attendance, api::Attendance::RequestedBye),
                             Field(&api::RoundScore::points, 0)));
}

}  // namespace sakkok::end_to_end
