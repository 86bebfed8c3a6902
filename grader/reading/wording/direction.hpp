#pragma once

#include "grader/reading/text/token.hpp"

namespace hanoi {

enum class Direction { unknown, forward, backward };
// What the words and arrows around the values at `first` and `second` say.
Direction direction_between(Tokens tokens, std::size_t first, std::size_t second);

// The words before a value, back to the last value of its kind.
Tokens lead_of(Tokens tokens, std::size_t place);

}  // namespace hanoi
