#pragma once

#include "grader/support/timestamp.hpp"

namespace hanoi {

// Brightspace's "Mar 4, 2026 905 PM" and Moodle's "4 March 2026, 9:05 PM", or the same as other locales write them.
std::optional<Timestamp> parse_worded_time(std::string_view text);

}  // namespace hanoi
