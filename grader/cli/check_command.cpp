#include <algorithm>

#include "grader/cli/check_input.hpp"
#include "grader/cli/formats.hpp"
#include "grader/cli/shared_options.hpp"

namespace hanoi {
namespace {

int run_check(const Arguments& arguments) {
    const CheckInput input(arguments);
    const auto printer = make_check_printer(arguments);
    ExitStatus status = exit_success;
    for (const std::string& file : input.files()) {
        FileSource source(file);
        input.judge(source, {.file = file}, [&](const Result& result) {
            const bool too_long = arguments.has("require-shortest") && result.longer_than_reference();
            const bool passed = result.verdict == Verdict::solved && !too_long;
            printer->print(result, passed);
            if (!passed)
                status =
                    std::max(status, result.verdict == Verdict::unreadable ? exit_could_not_judge : exit_not_solved);
        });
    }
    printer->finish();
    return status;
}

}  // namespace

Command check_command() {
    std::vector<Option> options{
        {"n", "N[,N...]", "the size of each run in the log; without it, n is taken from the log"}};
    append_options(options, log_option_table());
    options.push_back({"require-shortest", "", "exit 1 for a solution longer than the reference"});
    append_options(options, data_set_option_table());
    append_options(options, {search_budget_option(), check_format_option()});
    return {.name = "check",
            .operands = "SPEC [FILE...]",
            .least_operands = 1,
            .summary = "Judge move logs. No FILE, or -, is standard input.",
            .options = options,
            .examples = {"check hanoi moves.txt -n 3", "check hanoi tester-output.txt -n 3,4,8 --rods A,C,B",
                         "check hanoi replies.jsonl --text-field reply --n-field n --keep id --format json"},
            .run = run_check};
}

}  // namespace hanoi
