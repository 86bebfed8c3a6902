#include <algorithm>
#include <map>

#include "reference/constructions.hpp"
#include "reference/puzzle_traits.hpp"

namespace hanoi::solving {
namespace {

using RodTriple = std::array<Rod, 3>;  // from, to, spare

// Moves a tower run by run, which leaves its largest run upside down; doing it twice sets that right.
class RunMover {
public:
    RunMover(std::size_t run, MovePlan& plan) : run_(run), plan_(plan) {}

    Count length(std::size_t disks) const { return disks <= run_ ? Count{disks} : length(disks - run_) * 2 + run_; }

    MovePlan::Part add_to_plan(std::size_t disks, RodTriple rods) {
        if (const auto found = parts_.find({disks, rods}); found != parts_.end()) return found->second;
        const auto [from, to, spare] = rods;
        std::vector<MovePlan::Part> steps(std::min(disks, run_), MovePlan::single({from, to}));
        if (disks > run_) {
            steps.insert(steps.begin(), add_to_plan(disks - run_, {from, spare, to}));
            steps.push_back(add_to_plan(disks - run_, {spare, to, from}));
        }
        return parts_[{disks, rods}] = plan_.add(std::move(steps));
    }

private:
    std::size_t run_;
    MovePlan& plan_;
    std::map<std::pair<std::size_t, RodTriple>, MovePlan::Part> parts_;
};

bool allows_every_move_among(const Rules& rules, RodTriple rods) {
    return std::ranges::all_of(rods, [&](Rod from) {
        return std::ranges::all_of(rods, [&](Rod to) { return from == to || rules.allows({from, to}); });
    });
}

}  // namespace

std::optional<std::size_t> bottleneck_run(const Puzzle& puzzle) {
    const auto way = whole_stack_move(puzzle);
    if (!way || keeps_sizes_in_order(puzzle.rules) || !has_only(puzzle, {size_slack, any_size, forbidden_moves}))
        return std::nullopt;
    const Stack& stack = puzzle.start[way->from];
    if (puzzle.rules.size == SizeRule::any) return stack.size();
    if (!is_tower(stack) || stack.front().size - stack.back().size + 1U != stack.size()) return std::nullopt;
    return puzzle.rules.size_slack + 1;
}

std::optional<ReferenceSolution> construct_bottleneck(const Puzzle& puzzle) {
    const auto run = bottleneck_run(puzzle);
    if (!run) return std::nullopt;
    const auto [from, to] = *whole_stack_move(puzzle);
    for (const Rod spare : rods_in(every_rod(puzzle) & ~only(from) & ~only(to))) {
        if (!allows_every_move_among(puzzle.rules, {from, to, spare})) continue;
        ReferenceSolution solution;
        RunMover mover(*run, solution.plan);
        const std::size_t top = puzzle.start[from].size() - 1;
        solution.summary = {mover.length(top) * 2 + 1, false, "bottleneck"};
        solution.plan.add({mover.add_to_plan(top, {from, spare, to}), MovePlan::single({from, to}),
                           mover.add_to_plan(top, {spare, to, from})});
        return solution;
    }
    return std::nullopt;
}

}  // namespace hanoi::solving
