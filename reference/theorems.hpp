#pragma once

#include <optional>

#include "grader/puzzle/count.hpp"
#include "grader/puzzle/puzzle.hpp"

namespace hanoi::solving {

// A length that no solution can beat, where a theorem covers the puzzle's whole shape, under any names for its rods.
// It is never given as an answer: it only proves a solution that has been built, and is that long, to be shortest.
std::optional<Count> least_moves_by_theorem(const Puzzle& puzzle);

}  // namespace hanoi::solving
