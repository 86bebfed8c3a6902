// Block recursion: moving a tower on any graph of moves. The top of the tower is parked on one rod while the block
// beneath it moves on the others, either all the way or, with the top moved in between, in two hops. With every move
// allowed this is the Frame-Stewart method. The lengths are the least that this scheme can reach, and no more is
// claimed.
#pragma once

#include <map>

#include "grader/puzzle/count.hpp"
#include "reference/move_plan.hpp"
#include "reference/puzzle_traits.hpp"

namespace hanoi::solving {

struct Transfer {
    RodSet rods = 0;  // that the tower may use, its own two among them
    Move way;
    auto operator<=>(const Transfer&) const = default;
};

class BlockRecursion {
public:
    // Of the rules only the allowed moves count. The plan must outlive this.
    BlockRecursion(const Rules& rules, MovePlan& plan)
        : rules_(rules), reversed_(with_moves_reversed(rules)), plan_(plan) {}

    std::optional<Count> length(Transfer transfer, std::size_t disks);
    // The transfer must have a length.
    MovePlan::Part add_to_plan(Transfer transfer, std::size_t disks);

private:
    struct Family;
    // Legs alternate: the top, the block, the top, and so on.
    struct Scheme {
        std::vector<Transfer> legs;
        std::vector<Family*> families;
    };
    struct Best {
        std::optional<Count> moves;
        std::size_t scheme = 0;
        std::size_t block = 0;
    };
    // Transfers that differ only in the names of their rods. Schemes are written for the first that was met.
    struct Family {
        std::vector<Rod> rods;  // from, to, then the others
        std::vector<Scheme> schemes;
        std::vector<Best> best;  // by the number of disks
    };
    struct Member {
        Family* family = nullptr;
        std::vector<Rod> rods;  // to match the family's
        auto operator<=>(const Member&) const = default;
    };

    const Member& member_for(Transfer transfer);
    void list_schemes(Family& family);
    std::optional<Count> family_length(Family& family, std::size_t disks);
    Best best_scheme(Family& family, std::size_t disks);
    MovePlan::Part add_member_to_plan(const Member& member, std::size_t disks);

    Rules rules_;
    Rules reversed_;
    MovePlan& plan_;
    std::map<std::vector<RodSet>, Family> families_;  // by their graph of moves
    std::map<Transfer, Member> members_;
    std::map<std::pair<Member, std::size_t>, MovePlan::Part> parts_;
    std::uint64_t work_ = 0;
};

}  // namespace hanoi::solving
