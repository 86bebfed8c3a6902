#include "grader/cli/shared_options.hpp"
#include "grader/report/handout.hpp"
#include "grader/spec/catalogue.hpp"
#include "grader/support/files.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

int run_specs(const Arguments& arguments) {
    if (arguments.operands.empty()) {
        write_standard_output(join(built_in_names(DocumentKind::spec), "\n") + "\n");
        return exit_success;
    }
    const Spec spec = load_spec(arguments.operands[0]);
    const Puzzle puzzle = make_puzzle(spec, single_size_from(arguments, spec));
    write_standard_output(puzzle_handout(puzzle, find_reference(puzzle, search_budget_from(arguments))->summary()));
    return exit_success;
}

}  // namespace

Command specs_command() {
    return {.name = "specs",
            .operands = "[SPEC]",
            .most_operands = 1,
            .summary = "List what is built in, or validate and draw one spec.",
            .options = {{"n", "N", "the size to draw"}, search_budget_option()},
            .examples = {"specs", "specs exhanoi_2 -n 3"},
            .run = run_specs};
}

}  // namespace hanoi
