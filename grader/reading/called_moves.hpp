// The moves of a `call`. The grader's own code prints them, one "FROM -> TO" a line, so there is no wording to infer:
// a value that is not exactly a rod's name is an unknown rod, as it would be on the page.
#pragma once

#include "grader/reading/reading.hpp"

namespace hanoi {

RunReading read_called_moves(ByteSource& source, const LogOptions& options, MoveSink& sink);
// Those that were seen on the stacks that a call passed in.
RunReading read_stack_moves(std::span<const LoggedMove> moves, MoveSink& sink);

}  // namespace hanoi
