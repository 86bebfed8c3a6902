#include "grader/judge/casebook.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "grader/judge/judge.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit target_limit{"targets", 5040, "goals"};

std::vector<Renaming> renamings_that_count(const Spec& spec, const Puzzle& puzzle, bool any_target) {
    if (!any_target) {
        Renaming identity(puzzle.rod_count());
        std::iota(identity.begin(), identity.end(), 0);
        return {identity};
    }
    auto symmetries = goal_symmetries(puzzle, target_limit.value);
    if (!symmetries)
        throw InputError(fmt::format("{}: with any target the puzzle is {}", spec.file, past_limit(target_limit)));
    return std::move(*symmetries);
}

// The instructor's wording need not be the students': their options are tried first, then none.
Count instructor_length(const Case& known, const LogOptions& options) {
    const std::string path = replace_all(options.reference, "{n}", std::to_string(known.puzzle->n));
    const auto judge_as = [&](const LogOptions& wording) {
        FileSource source(path);
        return judge_cases(source, {&known}, wording, Scoring{}, {.file = path}).front();
    };
    Result result = judge_as(options);
    if (result.verdict != Verdict::solved && (!options.rods.empty() || !options.pattern.empty() || options.strict)) {
        const bool names_differ = result.fault && result.fault->rule == Rule::unknown_rod;
        if (result.verdict == Verdict::unreadable || result.verdict == Verdict::no_moves || names_differ)
            result = judge_as({});
    }
    if (result.verdict == Verdict::solved) return result.moves;
    const std::string cause = fmt::format("the reference does not solve {} for n = {}", result.spec, known.puzzle->n);
    if (result.fault) throw InputError(path, result.fault->line, cause + ": " + result.fault->message);
    throw InputError(fmt::format("{}: {}: its verdict is {}{}", path, cause, code_of(result.verdict),
                                 result.verdict == Verdict::unreadable ? "; " + result.warnings.back() : ""));
}

}  // namespace

bool Case::is_goal(const Position& position) const {
    return std::ranges::any_of(goal_renamings,
                               [&](const Renaming& renaming) { return renamed(position, renaming) == puzzle->goal; });
}

Distance Case::distance(const Position& position) const {
    if (is_goal(position)) return {Distance::Kind::exact, 0};
    Distance nearest{Distance::Kind::unreachable};
    for (const Renaming& renaming : goal_renamings) {
        Distance found = reference->distance(renamed(position, renaming));
        if (found.kind == Distance::Kind::unknown) return found;
        if (found.kind == Distance::Kind::exact && (nearest.kind != found.kind || found.moves < nearest.moves)) {
            nearest = std::move(found);
        }
    }
    return nearest;
}

Casebook::Casebook(std::shared_ptr<const Spec> spec, LogOptions options, Scoring scoring, SearchBudget budget)
    : spec_(std::move(spec)), options_(std::move(options)), scoring_(scoring), budget_(budget) {}

const Case& Casebook::at(int n) const {
    const std::scoped_lock lock(lock_);
    auto found = cases_.find(n);
    if (found == cases_.end()) found = cases_.emplace(n, make_case(n)).first;
    return found->second;
}

Case Casebook::make_case(int n) const {
    Case known{.puzzle = std::make_shared<Puzzle>(make_puzzle(*spec_, n))};
    known.reference = find_reference(*known.puzzle, budget_);
    known.goal_renamings = renamings_that_count(*spec_, *known.puzzle, options_.any_target);
    const ReferenceSummary& ours = known.reference->summary();
    known.reference_moves = ours.moves;
    known.reference_proven = ours.proven;
    if (!options_.reference.empty()) {
        known.reference_moves = instructor_length(known, options_);
        known.reference_proven = ours.proven && known.reference_moves == ours.moves;
    }
    return known;
}

void refuse_unsolvable(const Spec& spec, const Case& known) {
    if (!known.reference->summary().unsolvable()) return;
    throw InputError(
        spec.file, spec.goal_line,
        fmt::format("for n = {} the puzzle has no solution: no legal moves lead from the start to the goal",
                    known.puzzle->n));
}

}  // namespace hanoi
