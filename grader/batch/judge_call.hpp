// The moves of a `call`. The grader's own code prints them, one "FROM -> TO" a line, so there is no wording to infer:
// a value that is not exactly a rod's name is an unknown rod, as it would be on the page.
#pragma once

#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"

namespace hanoi {

// Leaves the score to the caller.
Result judge_call(ByteSource& source, const Casebook& book, int n, const std::string& file);

}  // namespace hanoi
