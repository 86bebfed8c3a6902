// What a log says beside its moves' rods: colours and totals.
#include <gmock/gmock.h>

#include "tests/judge/judged_run.hpp"

namespace hanoi::testing {
namespace {

Result judged_text(const std::string& spec, int n, std::string_view text) {
    MemorySource source(text);
    return judge_log(source, casebook_of(spec), {n}, {}).front();
}

TEST(NamedColours, AreCheckedAgainstTheTopOfTheRod) {
    EXPECT_EQ(judged_text("exhanoi_2", 1, "gray C -> D\nwhite A -> C\ngray D -> A\n").verdict, Verdict::solved);
    const Result result = judged_text("exhanoi_2", 1, "gray C -> D\ngray A -> C\ngray D -> A\n");
    EXPECT_EQ(result.fault.value().rule, Rule::wrong_disk);
    EXPECT_EQ(result.fault->message, "the move names the gray disk, but the top of rod A is white disk 1");
    EXPECT_THAT(result.diagnosis.at(0).message, ::testing::HasSubstr("wrong colours"));
}

TEST(StatedTotals, ThatAreWrongNeedReviewAndCostNothing) {
    const std::string moves = log_of(classic_moves(2));
    EXPECT_FALSE(judged_text("hanoi", 2, moves + "Total moves: 3\n").needs_review());
    const Result result = judged_text("hanoi", 2, moves + "Total moves: 99\n");
    EXPECT_EQ(result.score, 1);
    EXPECT_TRUE(result.needs_review());
    EXPECT_THAT(diagnosis_codes(result), ::testing::ElementsAre("wrong_total"));
}

TEST(AGuessedMove, NeedsReviewOnlyIfTheLogFails) {
    EXPECT_FALSE(judged_text("hanoi", 3, "Luku: " + log_of(classic_moves(3))).needs_review());
    EXPECT_TRUE(judged_text("hanoi", 3, "Luku: A -> C\n" + log_of(classic_moves(3))).needs_review());
}

}  // namespace
}  // namespace hanoi::testing
