// Exact search, for any puzzle, within a budget. Large searches take turns, so threads do not multiply the memory.
#pragma once

#include <mutex>

#include "grader/puzzle/rule_set.hpp"
#include "reference/ball.hpp"
#include "reference/reference.hpp"

namespace hanoi::solving {

// What follows takes only a puzzle whose rules are all among these, which position_code.cpp has as tables.
constexpr RuleSet searchable_rules{RuleKind::equal_sizes, RuleKind::size_slack,       RuleKind::any_size,
                                   RuleKind::same_colour, RuleKind::different_colour, RuleKind::forbidden_moves,
                                   RuleKind::capacity};

// From both ends, with half the budget each. Keeps nothing but the answer, which is unproven if the budget ran out.
ReferenceSolution search_solution(const Puzzle& puzzle, SearchBudget budget);

// Distances from one search back from the goal, which grows only as far as questions need and keeps at most a quarter
// of the budget. From a position outside it, a passing search of the same size sets out to meet it.
class GoalDistances {
public:
    GoalDistances(const Puzzle& puzzle, SearchBudget budget);

    Distance distance(const Position& position);
    // Whether the kept search can hold every position that leads to the goal, and find them all in a second or two.
    bool are_cheap();

private:
    Ball& goal_ball();

    std::mutex lock_;
    std::unique_ptr<PositionCode> code_;
    std::vector<Word> goal_;
    DepthTable::Room room_;
    bool all_positions_fit_;
    std::uint64_t trial_size_;  // how far to look where rules may leave far fewer positions than there could be
    std::optional<Ball> ball_;
};

}  // namespace hanoi::solving
