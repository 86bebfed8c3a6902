// A spec's rules with a record's own rods, start or goal.
#pragma once

#include "grader/spec/spec.hpp"

namespace hanoi {

// Each part is a field's text, and is empty where the spec's own stands.
struct OwnLayout {
    std::string rods;  // `4`, `["L", "M", "R"]` or `L,M,R`
    std::string
        start;  // a rod, for one tower; or stacks, bottom first: `[[3, 2], [], [1]]` or `{"A": [3, 2], "C": [1]}`
    std::string goal;

    bool operator==(const OwnLayout&) const = default;
};

struct LaidOutSpec {
    Spec spec;  // a fixed one, where the layout has stacks
    bool assumes_rods_from_one = false;
};

// `log_rods` are other names for the rods, in their order. Throws InputError, with the cause alone.
LaidOutSpec with_own_layout(Spec spec, const OwnLayout& layout, std::optional<int> n,
                            const std::vector<std::string>& log_rods);

// The texts of disks, as a spec writes them: "3", "2 red" or "red". One stack a rod, bottom first.
using WrittenStacks = std::vector<std::vector<std::string>>;

// The rods, start and goal as a spec would have them, with no rules yet. Throws InputError, with the cause alone.
Puzzle puzzle_of_stacks(const std::vector<std::string>& rods, const WrittenStacks& start, const WrittenStacks& goal);

}  // namespace hanoi
