#pragma once

#include "grader/batch/class_results.hpp"

namespace hanoi {

// grades.csv: `student`, `score`, `max_score`, then one column a task.
std::string grades_csv(const ClassResults& results);

}  // namespace hanoi
