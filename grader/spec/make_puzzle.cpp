#include <fmt/format.h>

#include <algorithm>

#include "grader/puzzle/legality.hpp"
#include "grader/spec/spec.hpp"

namespace hanoi {
namespace {

void deal_disks(const Spec& spec, Puzzle& puzzle) {
    puzzle.start.assign(puzzle.rod_count(), {});
    puzzle.goal.assign(puzzle.rod_count(), {});
    std::size_t disks = 0;
    for (const DiskGroup& group : spec.groups) {
        // At n = 0 a range such as n..n holds no disk.
        const std::int64_t smallest = std::max<std::int64_t>(group.smallest.at(puzzle.n), 1);
        const std::int64_t largest = group.largest.at(puzzle.n);
        for (std::int64_t size = smallest; size <= largest; ++size) {
            if (++disks > disk_limit.value || size > std::int64_t{most_disks}) {
                throw InputError(spec.file, spec.start_line,
                                 fmt::format("for n = {} the puzzle is {}", puzzle.n, past_limit(disk_limit)));
            }
            const auto turn = static_cast<std::size_t>(group.deal_from_largest ? largest - size : size - smallest);
            const auto dealt = [&](const auto& values) { return values[turn % values.size()]; };
            const Disk disk{static_cast<DiskSize>(size), dealt(group.colours)};
            puzzle.start[dealt(group.starts)].push_back(disk);
            puzzle.goal[dealt(group.goals)].push_back(disk);
        }
    }
    for (Position* position : {&puzzle.start, &puzzle.goal}) {
        for (Stack& stack : *position) std::ranges::stable_sort(stack, std::greater{}, &Disk::size);
    }
}

// Why these stacks could not have been built, disk by disk, under the rules.
std::optional<std::string> broken_stacking(const Puzzle& puzzle, const Position& position) {
    for (Rod rod = 0; rod < puzzle.rod_count(); ++rod) {
        const auto other = static_cast<Rod>(rod == 0 ? 1 : 0);
        Position built(position.size());
        for (const Disk disk : position[rod]) {
            if (const auto rule = broken_by_placing(puzzle.rules, rod, built[rod], disk)) {
                built[other] = {disk};
                const bool needs_equals = *rule == Rule::larger_on_smaller && built[rod].back().size == disk.size;
                return explain_broken_rule(puzzle, built, {other, rod}, *rule) +
                       (needs_equals ? "; `rules: {size: smaller_or_equal}` allows that" : "");
            }
            built[rod].push_back(disk);
        }
    }
    return std::nullopt;
}

void check_positions(const Spec& spec, const Puzzle& puzzle) {
    const std::string when = spec.fixed_n() ? "" : fmt::format("for n = {} ", puzzle.n);
    if (const auto cause = broken_stacking(puzzle, puzzle.start)) {
        throw InputError(spec.file, spec.start_line, when + "the start breaks the rules: " + *cause);
    }
    if (const auto cause = broken_stacking(puzzle, puzzle.goal)) {
        throw InputError(spec.file, spec.goal_line, when + "the goal breaks the rules: " + *cause);
    }
    const std::vector<Disk> at_start = all_disks(puzzle.start);
    const std::vector<Disk> at_goal = all_disks(puzzle.goal);
    std::vector<Disk> unmatched;
    std::ranges::set_symmetric_difference(at_start, at_goal, std::back_inserter(unmatched));
    if (!unmatched.empty()) {
        throw InputError(
            spec.file, spec.goal_line,
            "the start and the goal must hold the same disks, but differ in " + disk_name(puzzle, unmatched[0]));
    }
}

}  // namespace

std::optional<int> Spec::fixed_n() const {
    if (std::ranges::any_of(capacity, [](const auto& limit) { return limit && limit->per_n != 0; }))
        return std::nullopt;
    auto disks = static_cast<std::int64_t>(all_disks(base.start).size());
    for (const DiskGroup& group : groups) {
        if (group.smallest.per_n != 0 || group.largest.per_n != 0) return std::nullopt;
        disks += group.largest.constant - group.smallest.constant + 1;
    }
    return static_cast<int>(std::min<std::int64_t>(disks, most_disks + 1));
}

Puzzle make_puzzle(const Spec& spec, int n) {
    Puzzle puzzle = spec.base;
    puzzle.n = n;
    if (!spec.groups.empty()) deal_disks(spec, puzzle);
    for (const auto& limit : spec.capacity) {
        puzzle.rules.capacity.push_back(limit ? std::clamp<std::int64_t>(limit->at(n), 0, most_disks) : most_disks);
    }
    check_positions(spec, puzzle);
    return puzzle;
}

std::optional<Puzzle> puzzle_if_valid(const Spec& spec, int n) {
    try {
        return make_puzzle(spec, n);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace hanoi
