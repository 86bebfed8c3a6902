#include "grader/judge/submission/try_function.hpp"

#include <fmt/format.h>

#include <numeric>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr NoteKind function_called_note{"function_called"};
constexpr NoteKind function_in_doubt_note{"function_in_doubt", Audience::instructor, Review::needed};

double total_score(const std::vector<Result>& results) {
    return std::accumulate(results.begin(), results.end(), 0.0,
                           [](double sum, const Result& result) { return sum + result.score; });
}

// Which rod each place in a group gets: the others go to the remaining places in their order.
std::vector<Rod> rods_by_place(const Puzzle& puzzle, std::size_t places, std::size_t source, std::size_t target) {
    std::vector<Rod> rods(places, no_such_rod);
    rods[source] = *only_rod_with_disks(puzzle.start);
    rods[target] = *only_rod_with_disks(puzzle.goal);
    for (Rod rod = 0; rod < puzzle.rod_count(); ++rod) {
        const auto free = std::ranges::find(rods, no_such_rod);
        if (free != rods.end() && std::ranges::count(rods, rod) == 0) *free = rod;
    }
    return rods;
}

// From where to where the one disk was sent.
std::optional<Move> way_of_one_disk(const Result& result) {
    if (result.run_fault || result.verdict == Verdict::unreadable || result.moves_read == 0) return std::nullopt;
    if (result.fault) return result.moves_read == 1 ? std::optional(result.fault->attempted.rods()) : std::nullopt;
    return Move{*only_rod_with_disks(result.puzzle->start), *only_rod_with_disks(result.last_position)};
}

Result run_for_one_disk(const ProgramTask& task, StudentPrograms& programs, const EntryPoint& entry) {
    Result result = programs.run_case(task, entry, 1);
    if (result.run_fault || way_of_one_disk(result) || !puzzle_if_valid(task.book.spec(), 3)) return result;
    // One line may not show its wording.
    LearntWording learnt;
    ProgramTask job = task;
    job.learnt = &learnt;
    programs.run_case(job, entry, 3);
    return programs.run_case(job, entry, 1);
}

// Other rods mend neither of these, and a wait would be paid again.
bool is_hopeless(const Result& result) {
    return result.run_fault == RunFault::compile_error || result.run_fault == RunFault::timeout;
}

struct Approach {
    std::optional<EntryPoint> entry;
    bool is_idle = false;  // it runs, and makes no move in any way
    std::string doubt;
    std::string failure;
};

struct Probe {
    std::vector<Rod> rods;  // by place
    Result result;
};

// A stack gives up a disk only if it has one. So where no name tells the source, each stack holds the disk in turn.
Probe probe_with(const ProgramTask& job, StudentPrograms& programs, const SolverFunction& solver,
                 const std::vector<RodForm>& way) {
    const Puzzle& puzzle = *job.book.at(1).puzzle;
    const ParameterRoles& roles = solver.roles;
    const std::size_t places = roles.rod_groups.front().size();
    std::optional<Probe> first;
    for (std::size_t source = roles.source.value_or(0); source < places; ++source) {
        const std::size_t target =
            roles.target.value_or(source) != source ? *roles.target : (source + places - 1) % places;
        Probe probe{rods_by_place(puzzle, places, source, target)};
        const EntryPoint entry = solver.entry_with(way, probe.rods, puzzle);
        probe.result = run_for_one_disk(job, programs, entry);
        if (way_of_one_disk(probe.result)) return probe;
        if (!first) first = std::move(probe);
        if (roles.source || !entry.call->has_stacks() || is_hopeless(first->result)) break;
    }
    return std::move(*first);
}

// The places of the source and the target: by the parameters' names, and where those do not say, by the one move made
// for one disk. No order is ever tried on a larger size to see whether it solves.
Approach approach_to(const ProgramTask& job, StudentPrograms& programs, const SolverFunction& solver) {
    const Puzzle& puzzle = *job.book.at(1).puzzle;
    const ParameterRoles& roles = solver.roles;
    if (roles.rod_groups.empty()) return {solver.entry_with({}, {}, puzzle)};
    Approach failed;
    for (const std::vector<RodForm>& way : solver.ways) {
        const auto [rods, result] = probe_with(job, programs, solver, way);
        const Move move = way_of_one_disk(result).value_or(Move{no_such_rod, no_such_rod});
        const std::size_t from = std::ranges::find(rods, move.from) - rods.begin();
        const std::size_t to = std::ranges::find(rods, move.to) - rods.begin();
        const std::size_t source = roles.source.value_or(from);
        const std::size_t target = roles.target.value_or(to);
        if (std::max(from, to) < rods.size() && from != to && source != target) {
            return {.entry = solver.entry_with(way, rods_by_place(puzzle, rods.size(), source, target), puzzle),
                    .doubt = source == from && target == to
                                 ? ""
                                 : "The names of its parameters say which rod is the source and which the target, but "
                                   "for one disk it moves between others. It was called by the names."};
        }
        if (failed.failure.empty()) {
            if (roles.source && roles.target) failed.entry = solver.entry_with(way, rods, puzzle);
            failed.is_idle = result.verdict == Verdict::no_moves && !result.run_fault;
            failed.failure = result.run_fault ? "Called for one disk, it failed: " +
                                                    printable(replace_all(result.run_message, "\n", " / "), 300)
                                              : "Called for one disk, it did not make one move that could be read.";
        }
        if (is_hopeless(result)) break;
    }
    return failed;
}

// A wrong result is the function's own only where it took plain rods and ran to its end with moves to show.
std::string misfit_in(const JudgedTask& judged) {
    for (const Result& result : judged.results) {
        if (result.outcome().passed()) continue;
        if (result.run_fault || result.moves_read == 0 || result.verdict == Verdict::unreadable ||
            judged.entry.call->has_stacks())
            return "It fails when it is called, perhaps because it needs something that its own program sets up.";
    }
    return "";
}

// Where several make moves, the worst stands: handing in several guesses must not pay.
FunctionTrial try_each(const ProgramTask& job, StudentPrograms& programs, const std::vector<SolverFunction>& solvers,
                       bool until_failure) {
    FunctionTrial worst;
    std::vector<std::string> labels;
    for (const SolverFunction& solver : solvers) {
        const Approach approach = approach_to(job, programs, solver);
        FunctionTrial trial{.solver = solver, .failure = approach.failure};
        if (approach.entry) trial.judged = {*approach.entry, programs.run_cases(job, *approach.entry, until_failure)};
        if (trial.judged && trial.failure.empty()) trial.failure = misfit_in(*trial.judged);
        if (!trial.failure.empty())
            trial.failure = fmt::format("The function {} was found. {}", solver.label(), trial.failure);
        if (!approach.doubt.empty())
            trial.doubts = {fmt::format("The function {} was found. {}", solver.label(), approach.doubt)};
        const bool is_idle =
            trial.judged
                ? std::ranges::all_of(trial.judged->results,
                                      [](const Result& result) { return result.moves_read == 0 && !result.run_fault; })
                : approach.is_idle;
        const auto worth = [](const FunctionTrial& one) { return one.judged ? total_score(one.judged->results) : -1; };
        if (labels.empty() || (!is_idle && worth(trial) < worth(worst))) worst = std::move(trial);
        if (!is_idle) labels.push_back(solver.label());
    }
    if (labels.size() > 1)
        worst.doubts.push_back(fmt::format("Several functions fit, and the worst stands: {}.", join(labels, ", ")));
    return worst;
}

bool made_moves(const FunctionTrial& trial) {
    return trial.judged &&
           std::ranges::any_of(trial.judged->results, [](const Result& result) { return result.moves_read > 0; });
}

std::string why_none_fits(const FunctionSurvey& survey) {
    std::vector<std::string> names(survey.seen.begin(),
                                   survey.seen.begin() + std::min<std::ptrdiff_t>(std::ssize(survey.seen), 12));
    return fmt::format(
        "No function was found that calls itself and takes a size and the rods. {}{}",
        names.empty() ? "No function was seen." : "These were seen: " + printable(join(names, ", "), 400) + ".",
        survey.problems.empty() ? "" : " " + survey.problems.front());
}

}  // namespace

FunctionTrial try_function(const ProgramTask& job, StudentPrograms& programs, const Assignment& assignment,
                           const EntryPoint& program, bool until_failure) {
    const FunctionSurvey survey = survey_functions(programs.sources(), assignment, job.task, program);
    if (survey.recursive.empty() && survey.wrappers.empty()) return {.failure = why_none_fits(survey)};
    FunctionTrial trial = try_each(job, programs, survey.recursive, until_failure);
    // A function around the recursion may set up what that needs. It does not excuse one of several that is wrong.
    if (survey.wrappers.empty() || (!survey.recursive.empty() && trial.failure.empty()) || !trial.doubts.empty())
        return trial;
    FunctionTrial wrapped = try_each(job, programs, survey.wrappers, until_failure);
    const bool is_better = made_moves(wrapped) &&
                           (!trial.judged || total_score(wrapped.judged->results) > total_score(trial.judged->results));
    return is_better || survey.recursive.empty() ? wrapped : trial;
}

JudgedTask better_of(JudgedTask program, FunctionTrial function) {
    const double gain = function.judged ? total_score(function.judged->results) - total_score(program.results) : -1;
    // Where they earn the same, the one with moves has more to tell the student.
    const bool shows_more = made_moves(function) &&
                            std::ranges::count(program.results, 0U, &Result::moves_read) == std::ssize(program.results);
    const bool function_stands = gain > 0 || (gain == 0 && shows_more);
    JudgedTask better = function_stands ? std::move(*function.judged) : std::move(program);
    if (!function.failure.empty() && !has_full_marks(better.results)) function.doubts.push_back(function.failure);
    const auto failed = std::ranges::find_if(better.results, [](const Result& result) { return result.score < 1; });
    Result& flagged = failed == better.results.end() ? better.results.front() : *failed;
    for (const std::string& doubt : function.doubts) flagged.notes.emplace_back(function_in_doubt_note, doubt);
    if (function_stands) {
        better.results.front().notes.emplace_back(function_called_note,
                                                  fmt::format("The program as a whole did not earn full marks, so the "
                                                              "function {} was called and graded in its place.",
                                                              function.solver.label()));
    }
    return better;
}

}  // namespace hanoi
