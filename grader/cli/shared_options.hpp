// Options that mean the same in several commands.
#pragma once

#include "grader/cli/command.hpp"
#include "grader/spec/assignment.hpp"
#include "reference/reference.hpp"

namespace hanoi {

// The values of -n.
std::vector<int> sizes_from(const Arguments& arguments);
// Likewise, and where it is absent a fixed puzzle's own n.
std::vector<int> sizes_from(const Arguments& arguments, const Spec& spec);
// Throws InputError unless there is exactly one.
int single_size_from(const Arguments& arguments, const Spec& spec);

Option search_budget_option();
SearchBudget search_budget_from(const Arguments& arguments);

// Those of spec/log_options.hpp.
std::vector<Option> log_option_table();
LogOptions log_options_from(const Arguments& arguments);

inline void append_options(std::vector<Option>& options, const std::vector<Option>& more) {
    options.insert(options.end(), more.begin(), more.end());
}

}  // namespace hanoi
