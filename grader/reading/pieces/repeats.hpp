#pragma once

#include "grader/reading/text/token.hpp"

namespace hanoi {

// For a line that holds one skeleton again and again, such as `A->C, A->B` or `1 3 1 2 3 2`, the tokens at which to cut
// it, from the first repeat's start to the last one's end. Empty for any other line. `unfinished` says that the line
// goes on past these tokens.
std::vector<std::size_t> find_repeats(Tokens tokens, std::size_t rods, bool unfinished);

}  // namespace hanoi
