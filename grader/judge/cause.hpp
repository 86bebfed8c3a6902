// What a diagnosis can say. docs/feedback.md explains each code.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace hanoi {

enum class Cause {
    wrong_target,
    wrong_start,
    wrong_size,
    first_call,
    second_call,
    reversed_moves,
    printed_rods,
    print_order,
    missing_call,
    disk_numbers,
    ignored_rule,
    one_move,
    overrun,
    classic_moves,
    other_start,
    other_numbering,
    stops_early,
    detour,
    wrong_total,
    ignores_n,
    odd_or_even,
    base_case,
    smallest_failure,
    one_edit,
    shared_helper,
    endless_recursion,
    not_recursive,
    empty_function,
    n_as_text,
    windows_only,
    reads_arguments,
    function_is_right
};

enum class Proof {
    inferred,  // from the whole of the moves, so a run may fit it by chance; a mend displaces it
    seen
};

constexpr std::string_view likely_cause = "Likely cause";

struct CauseRow {
    Cause cause;
    std::string_view code;
    std::string_view heading = likely_cause;
    Proof proof = Proof::inferred;
};

constexpr auto cause_rows = std::to_array<CauseRow>({
    {Cause::wrong_target, "wrong_target"},
    {Cause::wrong_start, "wrong_start"},
    {Cause::wrong_size, "wrong_size"},
    {Cause::first_call, "first_call"},
    {Cause::second_call, "second_call"},
    {Cause::reversed_moves, "reversed_moves"},
    {Cause::printed_rods, "printed_rods"},
    {Cause::print_order, "print_order"},
    {Cause::missing_call, "missing_call"},
    {Cause::disk_numbers, "disk_numbers"},
    {Cause::ignored_rule, "ignored_rule"},
    {Cause::one_move, "one_move"},
    {Cause::overrun, "overrun", likely_cause, Proof::seen},
    {Cause::classic_moves, "classic_moves"},
    {Cause::other_start, "other_start"},
    {Cause::other_numbering, "other_numbering", likely_cause, Proof::seen},
    {Cause::stops_early, "stops_early"},
    {Cause::detour, "detour", "What could be cut", Proof::seen},
    {Cause::wrong_total, "wrong_total", "Also wrong"},
    {Cause::ignores_n, "ignores_n"},
    {Cause::odd_or_even, "odd_or_even"},
    {Cause::base_case, "base_case"},
    {Cause::smallest_failure, "smallest_failure", "Where to start", Proof::seen},
    {Cause::one_edit, "one_edit", "Cause", Proof::seen},
    {Cause::shared_helper, "shared_helper", "Where to start", Proof::seen},
    {Cause::endless_recursion, "endless_recursion"},
    {Cause::not_recursive, "not_recursive", "Not as asked", Proof::seen},
    {Cause::empty_function, "empty_function"},
    {Cause::n_as_text, "n_as_text", likely_cause, Proof::seen},
    {Cause::windows_only, "windows_only", likely_cause, Proof::seen},
    {Cause::reads_arguments, "reads_arguments", likely_cause, Proof::seen},
    {Cause::function_is_right, "function_is_right", "Cause", Proof::seen},
});

constexpr const CauseRow& row_of(Cause cause) {
    return cause_rows.at(static_cast<std::size_t>(cause));
}
static_assert(std::ranges::all_of(cause_rows, [](const CauseRow& row) { return row_of(row.cause).code == row.code; }));

constexpr auto codes_of(Cause /*kind*/) {
    std::array<std::string_view, cause_rows.size()> codes;
    std::ranges::transform(cause_rows, codes.begin(), &CauseRow::code);
    return codes;
}

struct Diagnosis {
    Cause cause{};
    std::string message;  // for the student: what the moves show, then what to try

    bool is_guess() const { return row_of(cause).proof == Proof::inferred; }
};

}  // namespace hanoi
