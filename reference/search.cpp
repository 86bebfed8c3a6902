#include "reference/search.hpp"

#include <algorithm>

#include "reference/puzzle_traits.hpp"

namespace hanoi::solving {
namespace {

std::mutex& turn_to_search() {
    static std::mutex turn;
    return turn;
}

// For one of `shares` equal parts of the budget.
DepthTable::Room table_room(const Puzzle& puzzle, const PositionCode& code, SearchBudget budget, unsigned shares) {
    // Disks that keep to their own colour reach so few of the keys that a place for each would be a waste.
    const auto keys = code.key_count();
    if (keys && *keys / 4 <= budget.positions && puzzle.rules.colour != ColourRule::same)
        return {1, *keys, true, budget.prepare_table, budget.on_progress};
    return {code.words(), std::max<std::uint64_t>(budget.positions / shares / code.words(), 1), false,
            budget.prepare_table, budget.on_progress};
}

struct Meeting {
    Distance distance;
    std::vector<Word> key;  // a position on a shortest way
};

// Grows two balls that do not touch until they do. `ahead` waits while its rim is wider than `behind`'s divided by
// `reluctance`. The answer is known exactly when the two balls at their largest touch, whatever their sizes now.
Meeting grow_until_met(Ball& ahead, Ball& behind, std::size_t words, std::size_t reluctance) {
    while (!ahead.is_complete() && !behind.is_complete()) {
        if (!ahead.can_grow() && !behind.can_grow()) return {{Distance::Kind::unknown}};
        const bool ahead_is_due = ahead.rim().size() * reluctance <= behind.rim().size();
        (!behind.can_grow() || (ahead.can_grow() && ahead_is_due) ? ahead : behind).grow();
        // They can first touch only rim to rim.
        const bool ahead_is_thinner = ahead.rim().size() <= behind.rim().size();
        const std::vector<Word>& rim = (ahead_is_thinner ? ahead : behind).rim();
        for (const Word* key = rim.data(); key != rim.data() + rim.size(); key += words) {
            if (!(ahead_is_thinner ? behind : ahead).depth(key)) continue;
            return {{Distance::Kind::exact, Count{*ahead.depth(key)} + *behind.depth(key)}, {key, key + words}};
        }
    }
    return {{Distance::Kind::unreachable}};
}

}  // namespace

ReferenceSolution search_solution(const Puzzle& puzzle, SearchBudget budget) {
    if (puzzle.start == puzzle.goal) return {{0, true, "search"}};
    const auto code = make_position_code(puzzle);
    const DepthTable::Room room = table_room(puzzle, *code, budget, 2);
    const std::scoped_lock turn(turn_to_search());
    Ball ahead(*code, Direction::forwards, code->encode(puzzle.start), room);
    Ball behind(*code, Direction::backwards, code->encode(puzzle.goal), room);
    const auto [distance, key] = grow_until_met(ahead, behind, code->words(), 1);
    if (distance.kind == Distance::Kind::unknown) return {{std::nullopt, false, "none"}};
    if (distance.kind == Distance::Kind::unreachable) return {{std::nullopt, true, "search"}};

    std::vector<MovePlan::Part> moves;
    for (const Move move : ahead.way_to_origin(key)) moves.push_back(MovePlan::single({move.to, move.from}));
    std::ranges::reverse(moves);
    for (const Move move : behind.way_to_origin(key)) moves.push_back(MovePlan::single(move));
    ReferenceSolution solution{{distance.moves, true, "search"}};
    solution.plan.add(std::move(moves));
    return solution;
}

GoalDistances::GoalDistances(const Puzzle& puzzle, SearchBudget budget)
    : code_(make_position_code(puzzle)),
      goal_(code_->encode(puzzle.goal)),
      room_(table_room(puzzle, *code_, budget, 4)) {
    const double positions = most_positions(puzzle);
    // The more rods, the more moves to try from each position.
    all_positions_fit_ = (room_.place_for_every_key || positions <= static_cast<double>(room_.most_keys)) &&
                         positions * puzzle.rod_count() <= 4 * static_cast<double>(budget.positions);
    trial_size_ = has_most_positions(puzzle) ? 0 : budget.positions / 32 / code_->words();
}

Ball& GoalDistances::goal_ball() {
    if (!ball_) ball_.emplace(*code_, Direction::backwards, goal_, room_);
    return *ball_;
}

Distance GoalDistances::distance(const Position& position) {
    const std::vector<Word> key = code_->encode(position);
    const std::scoped_lock lock(lock_);
    Ball& ball = goal_ball();
    while (!ball.depth(key.data()) && ball.can_grow() && (all_positions_fit_ || ball.size() <= trial_size_))
        ball.grow();
    if (const auto depth = ball.depth(key.data())) return {Distance::Kind::exact, *depth};
    if (ball.is_complete()) return {Distance::Kind::unreachable};

    const std::scoped_lock turn(turn_to_search());
    Ball ahead(*code_, Direction::forwards, key, room_);
    // What is added to the kept search serves later questions too.
    constexpr std::size_t reluctance = 8;
    return grow_until_met(ahead, ball, code_->words(), reluctance).distance;
}

bool GoalDistances::are_cheap() {
    if (all_positions_fit_ || trial_size_ == 0) return all_positions_fit_;
    const std::scoped_lock lock(lock_);
    Ball& ball = goal_ball();
    while (ball.can_grow() && ball.size() <= trial_size_) ball.grow();
    return ball.is_complete() && ball.size() <= trial_size_;
}

}  // namespace hanoi::solving
