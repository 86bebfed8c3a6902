// Solutions that are built by recursion, at any size. None claims to be shortest; theorems.hpp may know that it is.
// Each gives nothing for a puzzle that it does not fit.
#pragma once

#include "reference/reference.hpp"

namespace hanoi::solving {

// Distinct sizes on any graph of moves: the start is gathered into one tower, which is dealt out to the goal.
std::optional<ReferenceSolution> construct_by_blocks(const Puzzle& puzzle);
// Towers that may not mix: each moves whole, over the rods that the others leave empty.
std::optional<ReferenceSolution> construct_towers_apart(const Puzzle& puzzle);
// A tower under a relaxed size rule: runs of disks that may be turned upside down move as one disk would.
std::optional<ReferenceSolution> construct_bottleneck(const Puzzle& puzzle);

// For a stack that moves whole under a relaxed size rule: how many neighbouring disks may stand in any order.
std::optional<std::size_t> bottleneck_run(const Puzzle& puzzle);

}  // namespace hanoi::solving
