// Planners' PDDL plans, in which a disk moves from the thing that it lies on to another: `(move d1 d2 peg3)`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// Where a log gives no rods, each move follows from the position. This is that move, or why none follows, or neither
// where nothing changed. Whether it is legal is left to the judge.
struct Followed {
    std::optional<LoggedMove> move;
    std::string doubt;
};

// Names are in lower case. The long form, `(move DISK FROM PEG TO PEG)`, also names both pegs.
struct PlanAction {
    std::string disk;
    std::string from;
    std::string to;
    std::string from_peg;
    std::string to_peg;
};

std::optional<PlanAction> parse_action(std::string_view line);

struct PlanObjects {
    std::map<std::string, std::uint64_t> pegs;  // with how often each is named
    // Where the disks are named d1, d2, ... from the smallest: the stem, and the smallest disk's number.
    std::optional<std::pair<std::string, std::uint64_t>> numbering;
    // No disk is put on a disk, so a peg's name stands for the top of that peg.
    bool only_pegs = false;
};

// Nothing unless the lines hold actions that put a disk on a disk, or that move a disk by the puzzle's name for it.
std::optional<PlanObjects> find_plan_objects(const std::vector<std::string_view>& lines, const Puzzle& puzzle);

class PlanFollower {
public:
    // With `any_size` the start may hold more disks than the plan knows of.
    PlanFollower(const Puzzle& puzzle, const PlanObjects& objects, std::map<std::string, Rod> pegs, bool any_size);
    Followed follow(const PlanAction& action);

private:
    struct NamedDisk {
        DiskSize size;
        std::string name;  // empty until the plan mentions it
    };
    struct Place {
        Rod rod;
        std::size_t height;  // 0 is the peg itself
    };

    std::optional<Place> find(const std::string& name) const;
    std::optional<Place> find_or_name(const std::string& name, std::optional<Rod> rod);

    std::map<std::string, Rod> pegs_;
    std::vector<std::vector<NamedDisk>> stacks_;
    bool any_size_;
    bool only_pegs_;
};

}  // namespace hanoi
