// What Route learns a block at a time, against a look at every move.
#include <gtest/gtest.h>

#include <random>

#include "tests/judge/judged_run.hpp"

namespace hanoi::testing {
namespace {

struct WatchedWalk {
    MoveList moves;
    std::vector<Position> positions;  // the start, and one after each move
    std::optional<std::uint64_t> first_wasted_move;
    std::optional<std::uint64_t> reached_goal_after;
};

// Heads for the goal, but makes about one move in `steadiness` at random.
WatchedWalk watched_walk(const Case& known, std::size_t length, unsigned steadiness, std::mt19937& random) {
    WatchedWalk walk{.positions = {known.puzzle->start}};
    while (walk.moves.size() < length) {
        const Count left = known.distance(walk.positions.back()).moves;
        const bool strays = left == 0 || random() % steadiness == 0;
        Position next;
        LoggedMove move;
        do {
            next = walk.positions.back();
            move = make_random_move(*known.puzzle, next, random);
        } while (!strays && known.distance(next).moves >= left);
        walk.moves.push_back(move);
        if (!walk.first_wasted_move && known.distance(next).moves >= left) walk.first_wasted_move = walk.moves.size();
        if (!walk.reached_goal_after && known.is_goal(next)) walk.reached_goal_after = walk.moves.size();
        walk.positions.push_back(next);
    }
    return walk;
}

void expect_true_excerpt(const Result& result, const WatchedWalk& walk) {
    std::vector<bool> shown(walk.moves.size() + 1);
    std::uint64_t end = 0;
    std::size_t kept = 0;
    for (const Stretch& stretch : result.replay) {
        ASSERT_GT(stretch.first_move, end);
        EXPECT_EQ(stretch.before, walk.positions.at(stretch.first_move - 1));
        end = stretch.first_move;
        for (const Move move : stretch.moves) {
            EXPECT_EQ(move, walk.moves.at(end - 1).rods());
            shown[end++] = true;
            ++kept;
        }
    }
    EXPECT_LE(kept, 127U);
    EXPECT_TRUE(shown[1]);
    EXPECT_TRUE(shown[walk.first_wasted_move.value_or(1)]);
    EXPECT_TRUE(shown.back() || result.verdict == Verdict::solved);
}

TEST(Route, FindsTheFirstWasteAndKeepsATrueExcerptInBlocksOfAnySize) {
    std::mt19937 random(9);
    const std::vector<std::tuple<std::string, int, bool>> puzzles{
        {"hanoi", 8, false}, {"hanoi", 4, true}, {"exhanoi_2", 3, false}, {"cyclic_3_two", 5, false}};
    for (const auto& [spec, n, any_target] : puzzles) {
        const Casebook book = casebook_of(spec, {.any_target = any_target});
        for (unsigned round = 0; round < 30; ++round) {
            const WatchedWalk walk = watched_walk(book.at(n), 1 + random() % 300, 2 + round * 8, random);
            Route route(book.at(n));
            route.play(walk.moves);
            EXPECT_EQ(route.reached_goal_after(), walk.reached_goal_after);
            for (const std::size_t block_moves : {1U, 7U, 64U, 1000U}) {
                SCOPED_TRACE(spec + " round " + std::to_string(round) + " blocks " + std::to_string(block_moves));
                const Result result = judged_run(book, n, walk.moves, block_moves);
                EXPECT_EQ(result.first_wasted_move, walk.first_wasted_move);
                expect_true_excerpt(result, walk);
            }
        }
    }
}

TEST(Route, ALongShortestSolutionKeepsOnlyItsOpening) {
    const Result result = judged_run(casebook_of("hanoi"), 15, classic_moves(15));
    EXPECT_EQ(result.first_wasted_move, std::nullopt);
    ASSERT_EQ(result.replay.size(), 1U);
    EXPECT_EQ(result.replay[0].moves.size(), 15U);
}

}  // namespace
}  // namespace hanoi::testing
