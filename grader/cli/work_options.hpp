// The options of `grade` that say how a student's work is run and judged.
#pragma once

#include "grader/cli/command.hpp"
#include "grader/runner/sandbox_options.hpp"

namespace hanoi {

std::vector<Option> work_option_table();
SandboxOptions sandbox_options_from(const Arguments& arguments);

}  // namespace hanoi
