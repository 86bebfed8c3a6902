#include "grader/cli/shared_options.hpp"

#include <fmt/format.h>

#include "grader/support/text.hpp"
#include "grader/system/large_pages.hpp"

namespace hanoi {

std::vector<int> sizes_from(const Arguments& arguments) {
    std::vector<int> sizes;
    for (const std::string& item : arguments.list("n")) {
        const auto n = parse_integer(item);
        if (!n || *n < 0) throw InputError("-n must be a whole number from 0 up, not " + in_quotes(item));
        if (*n > std::int64_t{most_disks}) throw InputError(fmt::format("-n {} is {}", *n, past_limit(disk_limit)));
        sizes.push_back(static_cast<int>(*n));
    }
    return sizes;
}

std::vector<int> sizes_from(const Arguments& arguments, const Spec& spec) {
    return !arguments.has("n") && spec.fixed_n() ? std::vector{*spec.fixed_n()} : sizes_from(arguments);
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
    return {positions ? static_cast<std::uint64_t>(*positions) : SearchBudget{}.positions, ask_for_large_pages};
}

std::vector<Option> log_option_table() {
    std::vector<Option> options;
    options.reserve(log_option_rows.size());
    for (const LogOptionRow& row : log_option_rows)
        options.push_back({replace_all(row.key, "_", "-"), std::string(row.value_name), std::string(row.help)});
    return options;
}

LogOptions log_options_from(const Arguments& arguments) {
    LogOptions options;
    for (const LogOptionRow& row : log_option_rows) {
        const std::string name = replace_all(row.key, "_", "-");
        if (const auto* field = std::get_if<bool LogOptions::*>(&row.field)) options.** field = arguments.has(name);
        if (const auto* field = std::get_if<std::string LogOptions::*>(&row.field))
            options.** field = arguments.text(name);
        if (const auto* field = std::get_if<std::vector<std::string> LogOptions::*>(&row.field))
            options.** field = arguments.list(name);
    }
    return options;
}

}  // namespace hanoi
