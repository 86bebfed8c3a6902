// What the solvers are tested against: the rules of legality.hpp, and a breadth-first search with no cleverness.
#pragma once

#include <map>

#include "reference/reference.hpp"

namespace hanoi::testing {

// For each position that can be reached from the start, its distance from the goal; nothing where it has none.
using PlainDistances = std::map<Position, std::optional<std::uint64_t>>;
// Nothing where more than `most` positions can be reached.
std::optional<PlainDistances> plain_distances(const Puzzle& puzzle, std::size_t most);

// The number of moves; nothing unless all are legal and they end at the goal.
std::optional<Count> replayed_length(const Puzzle& puzzle, const MovePlan& plan);

}  // namespace hanoi::testing
