#include "client/core/directing/slides.h"

#include <gmock/gmock.h>

#include "base/system/files.h"
#include "documents/drawing/output.h"
#include "documents/paper/slide.h"
#include "tests/documents/invented_cup.h"
#include "tests/paths/paths.h"

namespace sakkok::test {

TEST(Projector, FillsItsScreenHoweverFewTheTables) {
  std::filesystem::create_directories(built_file("screenshots/papers"));
  for (const int players : {5, 14, 16, 200}) {
    ChampionshipData cup = invented_cup(players);
    cup.championship.rounds.back().state = api::RoundState::Running;
    const std::vector<ReportTable> slides =
        client::projector_slides(cup.championship, cup.standings);
    for (const ReportTable& table : {slides.front(), slides.back()}) {
      const drawing::Page page = paper::draw_slide({.championship = "Tavaszi kupa",
                                                    .time_of_day = "18:25",
                                                    .countdown = "Starts in 4:59",
                                                    .table = table},
                                                   1280, 720);
      write_file(built_file("screenshots/papers") /
                     fmt::format("slide-{}-{}.png", players, table.title.front()),
                 drawing::write_png(page, 1));
      double lowest = 0;
      double largest = 0;
      for (const auto& mark : page.marks) {
        const auto* text = std::get_if<drawing::Text>(&mark);
        if (text == nullptr || text->face != drawing::Face::Plain ||
            text->ink != drawing::kBlackInk)
          continue;
        lowest = std::max(lowest, text->start.y);
        largest = std::max(largest, text->size);
      }
      EXPECT_THAT(lowest, testing::AllOf(testing::Gt(0.85 * 720), testing::Lt(720)))
          << players << table.title;
      EXPECT_GT(largest, players == 5 ? 40 : 25) << players << table.title;
    }
  }
}

TEST(Projector, CountsDownToTheStartAndThenToTheCutOff) {
  using namespace std::chrono_literals;
  const WallTime now{1000h};
  api::Championship cup{.appointments = {{.round = 1, .start_time = now + 299s}}, .next_round = 1};
  EXPECT_EQ(client::round_countdown(cup, now), "Starts in 4:59");
  cup.appointments.clear();
  cup.rounds = {{.number = 1,
                 .state = api::RoundState::Published,
                 .start_time = now + 5s,
                 .cut_off_time = now + 3723s}};
  EXPECT_EQ(client::round_countdown(cup, now), "Starts in 0:05");
  EXPECT_EQ(client::round_countdown(cup, now + 5s), "");
  cup.rounds[0].state = api::RoundState::Running;
  EXPECT_EQ(client::round_countdown(cup, now), "Cut-off in 1:02:03");
  EXPECT_EQ(client::round_countdown(cup, now + 2h), "");
}

}  // namespace sakkok::test
