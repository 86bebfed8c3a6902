#pragma once

#include "reference/reference.hpp"

namespace hanoi {

// A puzzle in plain text, fit for a handout: its start and goal drawn, its rules and the reference's length in words.
std::string puzzle_handout(const Puzzle& puzzle, const ReferenceSummary& reference);

}  // namespace hanoi
