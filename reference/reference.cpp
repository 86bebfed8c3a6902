#include "reference/reference.hpp"

#include <algorithm>

#include "reference/constructions.hpp"
#include "reference/levels.hpp"
#include "reference/puzzle_traits.hpp"
#include "reference/search.hpp"
#include "reference/theorems.hpp"

namespace hanoi::solving {
namespace {

// With a construction in hand and this many times the budget in positions, only a short search is worth its time.
constexpr double hopeless_excess = 32;
constexpr std::uint64_t short_search_share = 16;

std::optional<ReferenceSolution> shortest_construction(const Puzzle& puzzle) {
    std::optional<ReferenceSolution> best = LevelSolver::construct(puzzle, {});
    for (const auto construct : {construct_by_blocks, construct_towers_apart, construct_bottleneck}) {
        auto built = construct(puzzle);
        if (built && (!best || built->summary.moves < best->summary.moves)) best = std::move(built);
    }
    if (best) best->summary.proven = best->summary.moves == least_moves_by_theorem(puzzle);
    return best;
}

ReferenceSolution solve_without_levels(const Puzzle& puzzle, SearchBudget budget) {
    if (has_stranded_disk(puzzle, puzzle.start)) return {{std::nullopt, true, "no_route"}};
    std::optional<ReferenceSolution> built = shortest_construction(puzzle);
    if (built && built->summary.proven) return std::move(*built);
    if (built && has_most_positions(puzzle) &&
        most_positions(puzzle) > hopeless_excess * static_cast<double>(budget.positions)) {
        budget.positions /= short_search_share;
    }
    ReferenceSolution found = has_only(puzzle, searchable_rules) ? search_solution(puzzle, budget)
                                                                 : ReferenceSolution{{std::nullopt, false, "none"}};
    return std::move(built && !found.summary.proven ? *built : found);
}

class ChosenReference final : public Reference {
public:
    ChosenReference(const Puzzle& puzzle, SearchBudget budget)
        : puzzle_(simplified(puzzle)),
          // A budget that was lowered to hurry a search along should not take the classic puzzle's proof away.
          levels_(LevelSolver::make(puzzle_, {std::max(budget.positions, SearchBudget{}.positions)})),
          solution_(levels_ ? levels_->solve(puzzle_.start)
                            : solve_without_levels(without_settled_sizes(puzzle_), budget)) {
        if (!levels_ && has_only(puzzle_, searchable_rules)) searched_.emplace(puzzle_, budget);
    }

    const ReferenceSummary& summary() const override { return solution_.summary; }
    const MovePlan& plan() const override { return solution_.plan; }

    Distance distance(const Position& position) const override {
        if (summary().unsolvable()) return {Distance::Kind::unreachable};
        if (position == puzzle_.goal) return {Distance::Kind::exact, 0};
        if (summary().proven && position == puzzle_.start) return {Distance::Kind::exact, *summary().moves};
        if (levels_) return levels_->distance(position);
        if (!searched_) return {Distance::Kind::unknown};
        if (!searched_->are_cheap() && has_stranded_disk(puzzle_, position)) return {Distance::Kind::unreachable};
        return searched_->distance(position);
    }

    bool has_cheap_distances() const override {
        return summary().unsolvable() ||
               (levels_ ? levels_->has_cheap_distances() : searched_ && searched_->are_cheap());
    }

private:
    Puzzle puzzle_;
    std::optional<LevelSolver> levels_;
    ReferenceSolution solution_;
    mutable std::optional<GoalDistances> searched_;
};

}  // namespace
}  // namespace hanoi::solving

namespace hanoi {

std::unique_ptr<Reference> find_reference(const Puzzle& puzzle, SearchBudget budget) {
    return std::make_unique<solving::ChosenReference>(puzzle, budget);
}

}  // namespace hanoi
