#include "grader/batch/judge_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "grader/batch/judge_call.hpp"
#include "grader/judge/judge.hpp"
#include "grader/judge/score.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

struct NamedFault {
    RunFault fault;
    std::string message;
};

bool errors_mention(const ProcessEnd& end, const std::vector<std::string>& phrases) {
    return std::ranges::any_of(phrases,
                               [&](const std::string& phrase) { return end.errors.find(phrase) != std::string::npos; });
}

std::optional<NamedFault> limit_fault(const ProcessEnd& end, const Language& language, const RunLimits& limits) {
    const bool out_of_memory = !end.clean() && errors_mention(end, language.out_of_memory);
    switch (end.excess == Excess::none && out_of_memory ? Excess::memory : end.excess) {
        case Excess::cpu_time:
            return NamedFault{RunFault::timeout, fmt::format("Stopped after {} s of CPU time. Look for a loop or a "
                                                             "recursion that never ends.",
                                                             decimal_text(limits.cpu_seconds))};
        case Excess::wall_time:
            return NamedFault{RunFault::timeout, fmt::format("Stopped after {} s, in which it slept or waited.",
                                                             decimal_text(limits.wall_seconds))};
        case Excess::memory:
            return NamedFault{RunFault::memory_limit,
                              fmt::format("It needed more than {} MB of memory.", grouped(limits.memory_mb))};
        case Excess::processes:
            return NamedFault{RunFault::crash,
                              fmt::format("Stopped, since what it started is {}.", past_limit(*end.fixed_limit))};
        case Excess::output:
            if (end.fixed_limit != nullptr) {
                return NamedFault{RunFault::output_limit,
                                  fmt::format("What it wrote to files is {}.", past_limit(*end.fixed_limit))};
            }
            return NamedFault{
                RunFault::output_limit,
                fmt::format("It put out more than {} would take. Look for a recursion that never ends, or "
                            "a loop that goes on after the end of the input.",
                            counted(limits.moves, "move"))};
        case Excess::none:
            break;
    }
    return {};
}

std::string how_it_ended(const ProcessEnd& end) {
    switch (end.signal) {
        case 0:
            return fmt::format("It exited with status {}.", end.status);
        case SIGSEGV:
        case SIGBUS:
            return "Segmentation fault: a recursion that never ends, or a bad index or pointer.";
        case SIGFPE:
            return "Arithmetic error, such as a division by zero.";
        case SIGABRT:
            return "It aborted.";
        case SIGILL:
        case SIGTRAP:
            return "Illegal instruction: often a function that should return a value and does not.";
        default:
            return fmt::format("It was ended by signal {}.", end.signal);
    }
}

Result unrun_result(const ProgramTask& job, const EntryPoint& entry, int n, NamedFault fault) {
    Result result = unjudged_result(job.book.at(n), Verdict::no_moves, entry.file);
    result.run_fault = fault.fault;
    result.run_message = std::move(fault.message);
    return result;
}

Result unbuilt_result(const ProgramTask& job, const Program& program, int n) {
    const ProcessEnd& end = program.build_end();
    const std::string message = program.message_from(end);
    if (!end.sandbox_fault.empty()) return unmade_run(job, program.entry(), n, message);
    if (end.excess == Excess::none) {
        return unrun_result(job, program.entry(), n,
                            {RunFault::compile_error, message.empty() ? how_it_ended(end) : message});
    }
    const Limit& limit = end.fixed_limit != nullptr     ? *end.fixed_limit
                         : end.excess == Excess::memory ? build_memory_limit
                         : end.excess == Excess::output ? scratch_size_limit
                                                        : build_time_limit;
    Result result =
        unrun_result(job, program.entry(), n, {RunFault::compile_error, "The build is " + past_limit(limit) + "."});
    result.flag_for_review("A limit stopped the compiler, so the program was not run.");
    return result;
}

void note_remarks_of_call(Result& result, const std::string& remarks) {
    if (remarks.empty()) return;
    if (result.verdict == Verdict::no_moves) {
        result.diagnosis = {{"empty_function", remarks}};
    } else if (result.moves_read > 0) {
        result.warnings.push_back(remarks);
    }
}

void note_error_exit(Result& result, const Program& program, const ProcessEnd& end) {
    const std::string own_words = program.message_from(end);
    result.run_message =
        own_words.empty() || end.signal != 0 ? std::string(trim(how_it_ended(end) + "\n" + own_words)) : own_words;
    const bool by_itself = end.signal == 0 || errors_mention(end, program.entry().language->uncaught_exception);
    if (result.verdict != Verdict::solved || !by_itself) {
        result.run_fault = RunFault::crash;
    } else if (program.entry().for_calls) {
        result.flag_for_review("The moves are a whole solution, but the script also threw an error.");
    } else {
        result.warnings.emplace_back(
            "The program printed a whole solution and then ended with an error, perhaps because it asked for more "
            "input. That costs nothing.");
    }
}

Result run_once(const ProgramTask& job, const Program& program, int n, const std::string& call) {
    const EntryPoint& entry = program.entry();
    const auto with_n = [&](const std::string& text) { return replace_all(text, "{n}", std::to_string(n)); };
    RunOutput output = program.run(entry.for_calls ? RunRequest{.call = with_n(call)}
                                                   : RunRequest{.input = with_n(job.task.standard_input)});
    Result result = entry.for_calls
                        ? judge_call(output, job.book, n, entry.file)
                        : std::move(judge_log(output, job.book, {n}, {.file = entry.file, .given_n = true}).front());
    result.from_program = true;
    ProcessEnd end = output.finish();
    throw_if_interrupted();

    if (!end.sandbox_fault.empty()) return unmade_run(job, entry, n, program.message_from(end));
    // Lines were counted as they came, with some to spare; a line may also hold many moves.
    if (end.excess == Excess::none && result.moves_read > job.limits.moves) end.excess = Excess::output;
    if (auto stopped = limit_fault(end, *entry.language, job.limits)) {
        result.run_fault = stopped->fault;
        result.run_message = std::move(stopped->message);
        if (!result.fault) result.flag_for_review("A limit stopped the program before it had made an illegal move.");
        if (result.fault && result.remaining == Count(0)) {
            result.flag_for_review("The program reached the goal, and then went on until a limit stopped it.");
        }
    } else if (entry.for_calls && end.status == missing_function_status) {
        return unrun_result(job, entry, n, {RunFault::missing_function, program.message_from(end)});
    } else if (entry.for_calls && end.status == syntax_error_status) {
        return unrun_result(job, entry, n, {RunFault::compile_error, program.message_from(end)});
    } else if (!end.clean()) {
        note_error_exit(result, program, end);
    } else if (entry.for_calls) {
        note_remarks_of_call(result, program.message_from(end));
    }
    result.score = score_of(result, job.book.scoring());
    return result;
}

void try_n_as_number(const ProgramTask& job, const Program& program, int n, Result& result) {
    const bool called = result.run_fault != RunFault::missing_function && result.run_fault != RunFault::compile_error;
    const std::string call = replace_all(replace_all(job.task.call, "\"{n}\"", "{n}"), "'{n}'", "{n}");
    const auto passes = [](const Result& run) { return run.verdict == Verdict::solved && !run.run_fault; };
    if (call == job.task.call || !called || passes(result) || !passes(run_once(job, program, n, call))) return;
    std::erase_if(result.diagnosis, [](const Diagnosis& guess) { return guess.code == "empty_function"; });
    result.diagnosis.insert(
        result.diagnosis.begin(),
        {"n_as_text",
         fmt::format("The function solves this when n is the number {0}, but it is given the text \"{0}\". "
                     "With text, n === {0} is false and n + 1 is \"{0}1\". Begin with n = Number(n).",
                     n)});
    result.flag_for_review(
        "The case fails with n as text, as the assignment passes it, and passes with n as a number.");
}

}  // namespace

Result unmade_run(const ProgramTask& job, const EntryPoint& entry, int n, const std::string& reason) {
    if (const std::string fault = job.runner.sandbox().fault(); !fault.empty()) {
        throw InputError("programs can no longer be run here: " + fault);
    }
    Result result = unjudged_result(job.book.at(n), Verdict::unreadable, entry.file);
    result.flag_for_review("The grader could not run the program: " + printable(reason, 300));
    return result;
}

Result judge_run(const ProgramTask& job, const Program& program, int n) {
    const EntryPoint& entry = program.entry();
    if (!program.build_end().clean()) return unbuilt_result(job, program, n);
    if (entry.language->layout == SourceLayout::java && !entry.for_calls && entry.main_class.empty()) {
        return unrun_result(job, entry, n,
                            {RunFault::missing_function, "No class has a main method. Was the tester handed in?"});
    }
    Result result = run_once(job, program, n, job.task.call);
    try_n_as_number(job, program, n, result);
    return result;
}

}  // namespace hanoi
