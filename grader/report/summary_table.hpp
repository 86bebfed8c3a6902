#pragma once

#include "grader/report/report.hpp"
#include "grader/report/summary.hpp"

namespace hanoi {

std::string summary_as_text(const Summary& summary, TextStyle style);
std::string summary_as_csv(const Summary& summary);
// One object a line.
std::string summary_as_json(const Summary& summary);

// For a person to read: the heading, a row for each group, and for several groups a row for them all.
std::vector<std::vector<std::string>> summary_cells(const Summary& summary);

}  // namespace hanoi
