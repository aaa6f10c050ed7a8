#include "api/games.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

TEST(Settings, ThoseThatCannotBePlayedAreRefusedWithTheCause) {
  TestClub club;
  const auto creating = [&](const std::function<void(api::ChampionshipSettings&)>& change) {
    api::ChampionshipSettings settings = usual_settings(3);
    change(settings);
    return
        [&club, settings] { club.admin().call<rpc::CreateChampionship>({.settings = settings}); };
  };
  EXPECT_THAT(creating([](auto& settings) { settings.name = " "; }),
              is_refused(Cause::BadInput, "Name"));
  EXPECT_THAT(creating([](auto& settings) { settings.rounds = 0; }),
              is_refused(Cause::BadInput, "Rounds: this must be between 1 and 100"));
  EXPECT_THAT(creating([](auto& settings) { settings.format = api::Format::PairsSwiss; }),
              is_refused(Cause::BadInput, "DUAL"));
  EXPECT_THAT(creating([](auto& settings) {
                settings.scoring.places = {3, 1};
              }),
              is_refused(Cause::BadInput, "four places"));
  EXPECT_THAT(creating([](auto& settings) {
                settings.game.start_position = "quad Ka1/Ka6/Kf12/Kl7 r rwgd - 0";
              }),
              is_refused(Cause::BadInput, "a1"));
  EXPECT_THAT(club.admin().call<rpc::ListChampionships>().championships, testing::IsEmpty());

  const Contest contest(club, usual_settings(3), 4);
  contest.play_round();
  EXPECT_THAT(
      [&] {
        club.admin().call<rpc::UpdateChampionship>(
            {.championship_id = contest.id, .settings = usual_settings(3, Variant::Star)});
      },
      is_refused(Cause::WrongState, "once a round is drawn"));
  club.admin().call<rpc::UpdateChampionship>(
      {.championship_id = contest.id, .settings = usual_settings(1)});
  EXPECT_EQ(club.admin().call<rpc::ListChampionships>().championships.at(0).state,
            api::ChampionshipState::Finished);
}

TEST(Settings, TheFirstReleasesSaveKeepsWhatItDoesNotKnow) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(5);
  settings.venue = "The town library";
  settings.game.arbiter_calls = 7;
  const Contest cup(club, settings, 0);

  // Encoded with the descriptors of release 1.0.0: "Spring Cup", QUAD, five minutes, three rounds.
  const std::vector<unsigned char> released{0x0a, 0x04, 0x73, 0x61, 0x76, 0x65, 0x10, 0x01, 0x1a,
                                            0x1a, 0x0a, 0x0a, 0x53, 0x70, 0x72, 0x69, 0x6e, 0x67,
                                            0x20, 0x43, 0x75, 0x70, 0x12, 0x0a, 0x08, 0x01, 0x1a,
                                            0x06, 0x08, 0x01, 0x10, 0xe0, 0xa7, 0x12, 0x20, 0x03};
  club.admin().call_bytes(rpc::UpdateChampionship::kPath, {released.begin(), released.end()}, {});
  settings = cup.get().settings;
  EXPECT_EQ(settings.name, "Spring Cup");
  EXPECT_EQ(settings.rounds, 3);
  EXPECT_EQ(settings.venue, "The town library");
  // That release knows this one, so leaving it out still means the default.
  EXPECT_EQ(settings.game.arbiter_calls, std::nullopt);

  settings.venue = "";
  EXPECT_EQ(club.admin()
                .call<rpc::UpdateChampionship>({.championship_id = cup.id, .settings = settings})
                .settings.venue,
            "");
}

TEST(Settings, OnesOutOfRangeAreRefusedUnlessTheyAreStoredAlready) {
  TestClub club;
  const Contest cup(club, usual_settings(2), 4);
  api::ChampionshipSettings settings = cup.get().settings;
  settings.game.arbiter_calls = -3;
  const auto save = [&] {
    club.admin().call<rpc::UpdateChampionship>({.championship_id = cup.id, .settings = settings});
  };
  EXPECT_THAT(save, is_refused(Cause::BadInput,
                               "Calls for the arbiter in a game: this must be between 0 and 100."));
  const std::vector<api::Person> seats{
      {club.admin().id()}, {.computer_level = 1}, {.computer_level = 1}, {.computer_level = 1}};
  EXPECT_THAT(
      [&] {
        club.admin().call<rpc::CreateFriendlyGame>(
            {.settings = {.protest_window_ms = Millis::max()}, .players = seats});
      },
      is_refused(Cause::BadInput, "between 0 and 366 days"));

  // As the first release let them be stored.
  club.sql()->script(
      "UPDATE championships SET settings = jsonb_set(settings, '{game,arbiter_calls}', '-3')");
  settings.name = "Renamed";
  save();
  EXPECT_EQ(cup.start().state, api::RoundState::Running);
}

}  // namespace
}  // namespace sakkok::end_to_end
