#pragma once

#include "grader/report/summary.hpp"

namespace hanoi {

// One page that needs no other file and no script.
std::string summary_as_page(const Summary& summary, const std::string& puzzle_title);

}  // namespace hanoi
