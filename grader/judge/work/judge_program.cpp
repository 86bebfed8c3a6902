#include "grader/judge/work/judge_program.hpp"

#include <fmt/format.h>

#include "grader/judge/judge.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr NoteKind n_as_text_note{"n_as_text", Audience::instructor, Review::needed};

Result execute_once(const ProgramTask& job, const EntryPoint& entry, const BuiltProgram& program, int n,
                    const std::string& call) {
    const auto execution = program.start(entry.for_calls ? ProgramInput{.call = with_n(call, n)}
                                                         : ProgramInput{.input = with_n(job.task.standard_input, n)});
    ReadOptions options{job.book.options(), /*given_n=*/true};
    options.learnt = job.learnt;
    Result judged = entry.for_calls ? judge_called_moves(*execution, job.book, n, entry.file)
                                    : std::move(judge_runs(*execution, {&job.book.at(n)}, options,
                                                           {.file = entry.file, .spec = &job.book.spec()})
                                                    .front());
    judged.from_program = true;
    ProgramEnd end = execution->finish();
    if (!end.made_a_run()) return unrun_result(job, entry, n, end);
    // The runner counts lines, with some to spare, and a line may also hold many moves.
    if (end.kind != ProgramEnd::Kind::stopped && judged.moves_read > job.limits.moves) end = too_many_moves(job.limits);
    end.of_call = entry.for_calls;
    return finish_case(std::move(judged), end, job.book.scoring());
}

void try_n_as_number(const ProgramTask& job, const EntryPoint& entry, const BuiltProgram& program, int n,
                     Result& result) {
    const std::string call = replace_all(replace_all(job.task.call, "\"{n}\"", "{n}"), "'{n}'", "{n}");
    if (call == job.task.call || !result.from_program || result.outcome().passed()) return;
    if (!execute_once(job, entry, program, n, call).outcome().passed()) return;
    std::erase_if(result.diagnosis, [](const Diagnosis& guess) { return guess.cause == Cause::empty_function; });
    result.diagnosis.insert(
        result.diagnosis.begin(),
        {Cause::n_as_text,
         fmt::format("The function solves this when n is the number {0}, but it is given the text \"{0}\". "
                     "With text, n === {0} is false and n + 1 is \"{0}1\". Begin with n = Number(n).",
                     n)});
    result.notes.emplace_back(
        n_as_text_note, "The case fails with n as text, as the assignment passes it, and passes with n as a number.");
}

}  // namespace

Result unrun_result(const ProgramTask& job, const EntryPoint& entry, int n, const ProgramEnd& end) {
    if (end.kind == ProgramEnd::Kind::machine_fault) job.runner.confirm_working();
    return finish_case(unjudged_result(job.book.at(n), Verdict::no_moves, entry.file), end, job.book.scoring());
}

Result judge_program(const ProgramTask& job, const EntryPoint& entry, const BuiltProgram& program, int n) {
    if (const auto failure = program.build_failure()) return unrun_result(job, entry, n, *failure);
    if (entry.language->layout == SourceLayout::java && !entry.for_calls && entry.main_class.empty()) {
        return unrun_result(job, entry, n,
                            {ProgramEnd::Kind::not_started, RunFault::missing_function,
                             "No class has a main method. Was the tester handed in?"});
    }
    Result result = execute_once(job, entry, program, n, job.task.call);
    try_n_as_number(job, entry, program, n, result);
    return result;
}

}  // namespace hanoi
