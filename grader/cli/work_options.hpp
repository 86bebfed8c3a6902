// The options of `grade` that say how a student's work is run and judged.
#pragma once

#include "grader/batch/work_grader.hpp"
#include "grader/cli/command.hpp"

namespace hanoi {

std::vector<Option> work_option_table();
WorkOptions work_options_from(const Arguments& arguments);

}  // namespace hanoi
