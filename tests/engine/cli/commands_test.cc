#include <gmock/gmock.h>

#include "base/system/files.h"
#include "base/system/process.h"
#include "engine/rules/words.h"
#include "tests/engine/samples/samples.h"
#include "tests/paths/paths.h"

namespace sakkok {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;

Outcome run_sakk_engine(const std::vector<std::string>& arguments, const std::string& input = "") {
  Outcome outcome = run_command(
      {.program = built_file("bin/sakk-engine"), .arguments = arguments, .input = input});
  std::erase(outcome.output, '\r');
  return outcome;
}

TEST(SakkEngine, MovesPrintsTheVectorsLists) {
  std::string input;
  std::string expected;
  for (const auto& row : test_vectors("moves.tsv")) {
    input += row[0] + '\n';
    expected += row[1] + '\n';
  }
  EXPECT_THAT(run_sakk_engine({"moves"}, input), FieldsAre(0, expected, ""));
}

TEST(SakkEngine, ApplyPrintsTheVectorsPositions) {
  std::string input;
  std::string expected;
  for (const auto& row : test_vectors("cases.tsv")) {
    input += row[1] + '\t' + row[2] + '\n';
    expected += row[3] + '\n';
  }
  EXPECT_THAT(run_sakk_engine({"apply"}, input),
              FieldsAre(0, expected, HasSubstr("Line 1: A pawn moves one cell")));
}

TEST(SakkEngine, EachLineIsAnsweredEvenAfterABadOne) {
  const std::string input = "nonsense\n\ndual Kg1/-/-/- r rwgd - 0\ndual Kg1/-/-/Kl7 w rwgd - 0";
  EXPECT_THAT(run_sakk_engine({"moves"}, input),
              FieldsAre(0, "invalid\ninvalid\n\npass\n", HasSubstr("Line 2: A position has")));
  EXPECT_THAT(run_sakk_engine({"best"}, input),
              FieldsAre(0, "invalid\ninvalid\nnone\npass\n", HasSubstr("Line 1")));
  EXPECT_THAT(run_sakk_engine({"apply"}, input),
              FieldsAre(0, "illegal\nillegal\nillegal\nillegal\n", HasSubstr("a tab")));
}

TEST(SakkEngine, LinesSavedByNotepadAreRead) {
  EXPECT_THAT(run_sakk_engine({"apply"},
                              "\xEF\xBB\xBF"
                              "dual Kg1/-/-/Kl7 w rwgd - 0\tpass\r\n"),
              FieldsAre(0, "dual Kg1/-/-/Kl7 g rwgd - 1\n", ""));
}

TEST(SakkEngine, PerftTakesAGameOrAPosition) {
  EXPECT_THAT(run_sakk_engine({"perft", "quad", "4"}), FieldsAre(0, "75527\n", ""));
  EXPECT_THAT(run_sakk_engine({"perft", "star Ke1/Ke5/Ke9/Ke13 r rwgd - 0", "2"}),
              FieldsAre(0, "25\n", ""));
  EXPECT_THAT(run_sakk_engine({"perft", "pair", "0"}), FieldsAre(0, "1\n", ""));
  EXPECT_THAT(run_sakk_engine({"perft", "chess", "1"}),
              FieldsAre(1, "", HasSubstr("not one of the games")));
}

TEST(SakkEngine, BestMovesWhenItsTimeIsUp) {
  const Position start = Position::start(Variant::Star);
  const Outcome best = run_sakk_engine({"best", "--level", "5", "--ms", "20"}, start.text());
  const Outcome moves = run_sakk_engine({"moves"}, start.text());
  EXPECT_THAT(words_of(best.output),
              testing::ElementsAre(testing::AnyOfArray(words_of(moves.output))));
}

TEST(SakkEngine, AMatchIsRepeatedByItsSeed) {
  const auto match = [](const std::string& seed) {
    return run_sakk_engine(
               {"match", "--variant", "dual", "--games", "8", "--seed", seed, "1", "greedy"})
        .output;
  };
  EXPECT_THAT(match("1"), HasSubstr("95% interval"));
  EXPECT_EQ(match("1"), match("1"));
  EXPECT_NE(match("1"), match("2"));
}

TEST(SakkEngine, AMatchIsTheSameOnAnyNumberOfThreadsAndStopsOnceItIsProven) {
  const auto match = [](const std::string& threads) {
    return run_sakk_engine({"match", "--variant", "pair", "--games", "500", "--prove", "70",
                            "--threads", threads, "3", "1"})
        .output;
  };
  EXPECT_THAT(match("1"), HasSubstr("passed after 9 games"));
  EXPECT_EQ(match("1"), match("3"));
}

TEST(SakkEngine, AMatchPlaysAgainstAnotherProgram) {
  const std::string other = "1,engine=" + path_to_utf8(built_file("bin/sakk-engine"));
  EXPECT_THAT(run_sakk_engine({"match", "--variant", "dual", "--games", "4", "4", other}),
              FieldsAre(0, HasSubstr("4 won"), ""));
  EXPECT_THAT(run_sakk_engine({"match", "--variant", "dual", "4", "1,engine=no/such"}),
              FieldsAre(1, "", HasSubstr("is missing")));
}

TEST(SakkEngine, TunedWeightsAreWrittenAndPlayedWith) {
  const TemporaryFolder folder;
  const std::string file = path_to_utf8(folder.path() / "pair.weights");
  EXPECT_THAT(
      run_sakk_engine({"tune", "--variant", "pair", "--games", "3", "--nodes", "1", "--out", file}),
      FieldsAre(0, HasSubstr("positions, error"), ""));
  const std::vector<std::string> match{"match", "--variant",         "pair", "--games",
                                       "1",     "2,weights=" + file, "1"};
  EXPECT_EQ(run_sakk_engine(match).exit_code, 0);
  write_file(path_from_utf8(file), "Pawn 100");
  EXPECT_THAT(run_sakk_engine(match), FieldsAre(1, "", HasSubstr("not a file of weights")));
}

TEST(SakkEngine, WrongUsageExitsWithTwoAndSaysWhy) {
  EXPECT_THAT(run_sakk_engine({}), FieldsAre(2, "", HasSubstr("subcommand")));
  EXPECT_THAT(run_sakk_engine({"dance"}), FieldsAre(2, "", HasSubstr("dance")));
  EXPECT_THAT(run_sakk_engine({"perft", "quad", "deep"}), FieldsAre(2, "", HasSubstr("DEPTH")));
  EXPECT_THAT(run_sakk_engine({"best", "--level", "6"}), FieldsAre(2, "", HasSubstr("--level")));
  EXPECT_THAT(run_sakk_engine({"match", "--variant", "quad", "7", "1"}),
              FieldsAre(2, "", HasSubstr("not a computer player")));
  EXPECT_THAT(run_sakk_engine({"--version"}), FieldsAre(0, HasSubstr("sakk-engine "), ""));
}

}  // namespace
}  // namespace sakkok
