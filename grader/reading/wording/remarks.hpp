// What the lines around the moves say.
#pragma once

#include <optional>

#include "grader/reading/text/token.hpp"

namespace hanoi {

// The size that a header such as "for 4 disks", "n = 4" or "hanoi(4, ...)" names.
std::optional<int> size_in_header(Tokens tokens);

// "Number Of Moves : 7", or in any language a line with the number of moves so far.
bool is_total(Tokens tokens, std::uint64_t moves_so_far);

// Speaks of the task or of many disks, as "Moving 3 disks from A to C" does. Words of `usual` do not count.
bool has_title_word(Tokens tokens, Tokens usual = {});

// "Step 1: move 2 disks to B", or "Move 2 disks from A to B:".
bool heads_part_of_task(Tokens tokens);

// A call of the recursion, such as "hanoi(2, A, B, C)", "n=2 A to B" or "moving 2 disks from A to B".
bool is_trace(Tokens tokens);

// How many of the first `before` tokens are a prompt, such as "Enter the number of disks:".
std::size_t prompt_length(Tokens tokens, std::size_t before);

}  // namespace hanoi
