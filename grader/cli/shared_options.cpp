#include "grader/cli/shared_options.hpp"

#include <fmt/core.h>

#include "grader/support/text.hpp"

namespace hanoi {

std::vector<int> sizes_from(const Arguments& arguments, const Spec& spec) {
    std::vector<int> sizes;
    for (const std::string& item : arguments.list("n")) {
        const auto n = parse_integer(item);
        if (!n || *n < 0) throw InputError("-n must be a whole number from 0 up, not " + in_quotes(item));
        if (*n > std::int64_t{most_disks}) throw InputError(fmt::format("-n {} is {}", *n, past_limit(disk_limit)));
        sizes.push_back(static_cast<int>(*n));
    }
    if (sizes.empty() && spec.fixed_n()) sizes.push_back(*spec.fixed_n());
    return sizes;
}

int single_size_from(const Arguments& arguments, const Spec& spec) {
    const std::vector<int> sizes = sizes_from(arguments, spec);
    if (sizes.size() != 1) throw InputError(fmt::format("{} needs one size here, such as -n 3", spec.name()));
    return sizes.front();
}

Option search_budget_option() {
    return {"search-budget", "POSITIONS",
            "how many positions a search may hold; the default is " + std::to_string(SearchBudget{}.positions)};
}

SearchBudget search_budget_from(const Arguments& arguments) {
    const auto positions = arguments.integer("search-budget", 1, 1'000'000'000'000);
    return positions ? SearchBudget{static_cast<std::uint64_t>(*positions)} : SearchBudget{};
}

std::vector<Option> log_option_table() {
    return {
        {"rods", "X,Y,Z", "the log's names for the spec's rods, in the spec's order; A,C,B for a tower that ends on B"},
        {"any-target", "", "also accept the goal on other rods, where the start and the rules do not tell them apart"},
        {"pattern", "TEXT", "the wording of one move, with {from}, {to}, {disk} and {any}"},
        {"strict", "", "every line that is not blank must be a move"},
        {"ignore-disks", "", "do not check the disk numbers that the log names"},
        {"reference", "FILE", "compare with your own solution in place of the shortest; {n} in the name is filled in"}};
}

LogOptions log_options_from(const Arguments& arguments) {
    return {.rods = arguments.list("rods"),
            .any_target = arguments.has("any-target"),
            .pattern = arguments.text("pattern"),
            .strict = arguments.has("strict"),
            .ignore_disks = arguments.has("ignore-disks"),
            .reference = arguments.text("reference")};
}

}  // namespace hanoi
