#pragma once

#include "grader/judge/result.hpp"
#include "grader/spec/assignment.hpp"

namespace hanoi {

// From 0 to 1, by the formulas in docs/scoring.md, with the cap that a run fault sets.
double score_of(const Result& result, const Scoring& scoring);

}  // namespace hanoi
