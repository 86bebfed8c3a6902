#include "grader/puzzle/legality.hpp"

#include <gtest/gtest.h>

#include <set>

#include "grader/puzzle/replay.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

std::size_t reachable_positions(const Puzzle& puzzle) {
    std::set<Position> seen{puzzle.start};
    std::vector<Position> waiting{puzzle.start};
    while (!waiting.empty()) {
        const Position position = waiting.back();
        waiting.pop_back();
        for (Rod from = 0; from < puzzle.rod_count(); ++from) {
            for (Rod to = 0; to < puzzle.rod_count(); ++to) {
                Replay replay(puzzle, position);
                const LoggedMove move{from, to};
                if (replay.play({&move, 1}) == 1 && seen.insert(replay.position()).second)
                    waiting.push_back(replay.position());
            }
        }
    }
    return seen.size();
}

TEST(Legality, ReachesEveryClassicPosition) {
    for (std::size_t n = 0, expected = 1; n <= 6; ++n, expected *= 3) {
        EXPECT_EQ(reachable_positions(built_in_puzzle("hanoi", static_cast<int>(n))), expected);
    }
}

TEST(Legality, ReachesThePositionsOfTwoTowersKeptApart) {
    EXPECT_EQ(reachable_positions(built_in_puzzle("exhanoi_2", 1)), 12U);
    for (std::size_t n = 2, threes = 9; n <= 5; ++n, threes *= 3) {
        EXPECT_EQ(reachable_positions(built_in_puzzle("exhanoi_2", static_cast<int>(n))), 8 * threes + (24U << n) - 84);
    }
}

TEST(Legality, TestsTheRulesInOrder) {
    const Puzzle puzzle = puzzle_from_yaml(R"(
rods: [A, B, C, D, E, F]
start: {A: [3 red], B: [1 blue], C: [2 red], D: [4 red]}
goal: {A: [3 red], B: [1 blue], C: [2 red], D: [4 red]}
rules: {colour: same, capacity: {D: 1}, moves: [A->B, A->C, A->D, A->E, E->A]})",
                                           4);
    const auto broken = [&](LoggedMove move) { return broken_rule(puzzle.rules, puzzle.start, move); };
    EXPECT_EQ(broken({no_such_rod, no_such_rod}), Rule::unknown_rod);
    EXPECT_EQ(broken({5, 5}), Rule::same_rod);
    EXPECT_EQ(broken({5, 0}), Rule::forbidden_move);
    EXPECT_EQ(broken({4, 0, 1}), Rule::empty_rod);
    EXPECT_EQ(broken({0, 1, 2}), Rule::wrong_disk);
    EXPECT_EQ(broken({0, 1, 3}), Rule::colour);
    EXPECT_EQ(broken({0, 2}), Rule::larger_on_smaller);
    EXPECT_EQ(broken({0, 3}), Rule::rod_full);
    EXPECT_EQ(broken({0, 4, 3}), std::nullopt);
}

}  // namespace
}  // namespace hanoi::testing
