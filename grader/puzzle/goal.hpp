// How a position stands to the goal.
#pragma once

#include <optional>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

using Renaming = std::vector<Rod>;  // the new rod of each rod

Position renamed(const Position& position, const Renaming& renaming);

// The renamings that leave the start, the allowed moves and the capacities as they are: one for each different
// position that they turn into the goal, the identity first. Nothing where there are more than `most`.
std::optional<std::vector<Renaming>> goal_symmetries(const Puzzle& puzzle, std::size_t most);

// The stacks are the goal's, but on other rods, and no misplaced stack is the one that its rod started with.
bool is_wrong_goal(const Puzzle& puzzle, const Position& position);

}  // namespace hanoi
