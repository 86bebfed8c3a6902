// Finds a position that is written out as numbers. Its numbers must not be taken for rods or disks of a move.
#pragma once

#include "grader/reading/pieces/piece.hpp"

namespace hanoi {

// One bracketed stack a rod, as in `[[3, 2], [], [1]]` or `A: [3, 2] B: [] C: [1]`, or labelled stacks without
// brackets. Takes them out of `tokens`.
std::optional<WrittenState> extract_state(std::vector<Token>& tokens, std::size_t rods);

// Adds a line such as `B: 3 2`, `B 3 2`, `[3, 2]` or `Peg 1 | [3, 2]` to `state`. False where it is no such line.
bool add_state_row(Tokens tokens, WrittenState& state);

// Whether the numbers of a line, at least `least` of them, count up or down by one, from or to 0 or 1: `[3, 2, 1]`.
bool is_pile(Tokens tokens, std::size_t least);

// No disk stands twice, and no label.
bool is_plausible_state(const WrittenState& state);

}  // namespace hanoi
