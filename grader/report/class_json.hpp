#pragma once

#include "grader/batch/class_results.hpp"

namespace hanoi {

// results.json, on one line.
std::string class_json(const ClassResults& results);

}  // namespace hanoi
