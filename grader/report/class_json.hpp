// results.json; docs/grading-a-class.md lists its keys, and class_from_json.hpp reads it back.
#pragma once

#include <functional>

#include "grader/batch/class_results.hpp"

namespace hanoi {

// Rises only when a key goes or changes its meaning.
constexpr int results_format = 1;

// On one line.
std::string class_json(const ClassResults& results);
// The same text piece by piece, so that a large class is never in memory whole.
void write_class_json(const ClassResults& results, unsigned jobs, const std::function<void(std::string_view)>& write);

}  // namespace hanoi
