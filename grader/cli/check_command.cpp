#include <unistd.h>

#include <algorithm>

#include "grader/cli/check_input.hpp"
#include "grader/cli/formats.hpp"
#include "grader/cli/shared_options.hpp"
#include "grader/cli/terminal.hpp"
#include "grader/support/files.hpp"

namespace hanoi {
namespace {

// Beside a format that a program reads, the trace goes to standard error.
TraceListener trace_listener(const Arguments& arguments) {
    if (!arguments.has("trace")) return {};
    if (arguments.text("format", "text") != "text") {
        return [](const TracedMove& move) { write_all(STDERR_FILENO, trace_text(move, {}), "standard error"); };
    }
    return [style = output_style()](const TracedMove& move) { write_standard_output(trace_text(move, style)); };
}

int run_check(const Arguments& arguments) {
    const CheckInput input(arguments);
    const auto printer = make_check_printer(arguments);
    ExitStatus status = exit_success;
    for (const std::string& file : input.files()) {
        FileSource source(file);
        input.judge(source, {.file = file, .trace = trace_listener(arguments)}, [&](const Result& result) {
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
    options.push_back({"trace", "", "show each move as it was read, with the rods after it"});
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
