// Some logs give no rods for a move: it follows from the position. The followers keep the position for that alone,
// and leave it to the judge whether the move is legal.
#pragma once

#include <optional>
#include <string>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// A move, or why none follows, or neither where nothing changed.
struct Followed {
    std::optional<LoggedMove> move;
    std::string doubt;
};

}  // namespace hanoi
