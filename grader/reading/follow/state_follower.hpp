#pragma once

#include "grader/reading/follow/plan_follower.hpp"
#include "grader/reading/pieces/piece.hpp"
#include "grader/reading/wording/rod_names.hpp"

namespace hanoi {

// Whether stacks are written top first, going by the first state that shows it.
bool is_written_top_first(const std::vector<WrittenState>& states, const Puzzle& puzzle);

// Finds the move between each state and the next, or in a log that has both, compares the states with the moves.
class StateFollower {
public:
    // With `any_size` the first state is the start, whatever the puzzle's is.
    StateFollower(const Puzzle& puzzle, const RodNames& rods, bool top_first, bool any_size);
    Followed follow(const WrittenState& written);

    // Makes the moves, legal or not, up to the first that has no disk to move.
    void play(std::span<const LoggedMove> moves);
    // Whether the disks are where the moves so far have put them.
    bool agrees_with(const WrittenState& written) const;

private:
    using Stacks = std::vector<std::vector<std::uint64_t>>;
    std::optional<Stacks> in_rod_order(const WrittenState& written) const;

    const RodNames* rods_;
    bool top_first_;
    bool any_size_;
    bool first_ = true;
    bool lost_ = false;  // a move could not be made
    Stacks last_;
};

}  // namespace hanoi
