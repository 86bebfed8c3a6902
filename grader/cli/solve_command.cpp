#include <fmt/core.h>

#include "grader/cli/shared_options.hpp"
#include "grader/report/result_json.hpp"
#include "grader/support/files.hpp"

namespace hanoi {
namespace {

int run_solve(const Arguments& arguments) {
    const Spec spec = load_spec(arguments.operands[0]);
    const Puzzle puzzle = make_puzzle(spec, single_size_from(arguments, spec));
    const auto reference = find_reference(puzzle, search_budget_from(arguments));
    const ReferenceSummary& summary = reference->summary();
    if (arguments.text("format") == "json") {
        JsonWriter json;
        json.begin_object().member("spec", puzzle.name).member("n", puzzle.n);
        write_count(json.key("moves"), summary.moves);
        write_standard_output(
            json.member("proven", summary.proven).member("method", summary.method).end_object().take() + '\n');
        return summary.moves ? exit_success : exit_not_solved;
    }
    if (!summary.moves) throw InputError("no solution is known");
    if (arguments.has("count")) {
        write_standard_output(summary.moves->to_string() + '\n');
        return exit_success;
    }
    reference->stream_moves([&](std::span<const Move> moves) {
        for (const Move move : moves) fmt::print("{} -> {}\n", puzzle.rod_names[move.from], puzzle.rod_names[move.to]);
    });
    return exit_success;
}

}  // namespace

Command solve_command() {
    return {.name = "solve",
            .operands = "SPEC -n N",
            .least_operands = 1,
            .most_operands = 1,
            .summary = "Print the reference solution, or only its length.",
            .options = {{"n", "N", "the puzzle's size"},
                        {"count", "", "print only the number of moves"},
                        search_budget_option(),
                        {"format", "FORMAT", "how to print the count", {"text", "json"}}},
            .examples = {"solve hanoi -n 3", "solve hanoi -n 64 --count"},
            .run = run_solve};
}

}  // namespace hanoi
