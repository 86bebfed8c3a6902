#pragma once

#include "grader/cli/formats.hpp"

namespace hanoi {

// Prints nothing until the last result. Throws InputError for a format that has no summary.
std::unique_ptr<CheckPrinter> make_summary_printer(const Arguments& arguments, const std::string& puzzle_title);

}  // namespace hanoi
