#include "api/games.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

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
