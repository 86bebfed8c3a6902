#pragma once

#include "grader/platform/ci/ci.hpp"

namespace hanoi {

// The autograder's results.json.
std::string gradescope_json(const SuiteReport& suite);

}  // namespace hanoi
