#pragma once

#include "grader/platform/ci/ci.hpp"

namespace hanoi {

// An external grader's results.json.
std::string prairielearn_json(const SuiteReport& suite);

}  // namespace hanoi
