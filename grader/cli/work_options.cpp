#include "grader/cli/work_options.hpp"

#include "grader/cli/shared_options.hpp"

namespace hanoi {

std::vector<Option> work_option_table() {
    return {search_budget_option()};
}

WorkOptions work_options_from(const Arguments& arguments) {
    return {.budget = search_budget_from(arguments)};
}

}  // namespace hanoi
