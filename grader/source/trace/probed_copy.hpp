#pragma once

#include <span>

#include "grader/source/trace/edits.hpp"

namespace hanoi {

// The student's sources with a probe at each function and statement, and with every one of `edits` as a choice that is
// made at run time: trial 0 is the program as it is, and trial k has edit k - 1. Its lines are not the student's.
StudentSources probed_copy(const SourceMap& map, std::span<const Edit> edits);

}  // namespace hanoi
