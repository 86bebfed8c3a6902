#include "grader/puzzle/goal.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace hanoi {
namespace {

// Fills in a renaming rod by rod, the rods that hold disks in the goal first: once those are placed, one way of
// completing it is as good as another.
class SymmetrySearch {
public:
    SymmetrySearch(const Puzzle& puzzle, std::size_t most)
        : puzzle_(puzzle), most_(most), order_(puzzle.rod_count()), origin_(puzzle.rod_count()) {
        std::iota(order_.begin(), order_.end(), 0);
        const auto empty = std::ranges::stable_partition(order_, [&](Rod rod) { return !puzzle.goal[rod].empty(); });
        goal_rods_ = order_.size() - empty.size();
    }

    std::optional<std::vector<Renaming>> run() {
        extend(0, 0);
        if (tried_ > most_) return std::nullopt;
        return found_;
    }

private:
    bool fits(std::size_t placed, Rod origin) const {
        const Rod rod = order_[placed];
        const Rules& rules = puzzle_.rules;
        if (puzzle_.start[rod] != puzzle_.start[origin] || rules.capacity_of(rod) != rules.capacity_of(origin)) {
            return false;
        }
        return std::all_of(order_.begin(), order_.begin() + static_cast<std::ptrdiff_t>(placed), [&](Rod other) {
            return rules.allows({rod, other}) == rules.allows({origin, origin_[other]}) &&
                   rules.allows({other, rod}) == rules.allows({origin_[other], origin});
        });
    }

    bool extend(std::size_t placed, unsigned used) {
        if (placed == order_.size()) {
            ++tried_;
            if (goals_.insert(renamed(puzzle_.goal, origin_)).second) {
                Renaming& inverse = found_.emplace_back(order_.size());
                for (const Rod rod : order_) inverse[origin_[rod]] = rod;
            }
            return true;
        }
        for (std::size_t step = 0; step < order_.size() && tried_ <= most_; ++step) {
            const auto origin = static_cast<Rod>((order_[placed] + step) % order_.size());
            if ((used >> origin & 1U) != 0 || !fits(placed, origin)) continue;
            origin_[order_[placed]] = origin;
            if (extend(placed + 1, used | 1U << origin) && placed >= goal_rods_) return true;
        }
        return false;
    }

    const Puzzle& puzzle_;
    std::size_t most_;
    std::vector<Rod> order_;
    Renaming origin_;
    std::size_t goal_rods_ = 0;
    std::size_t tried_ = 0;
    std::set<Position> goals_;
    std::vector<Renaming> found_;
};

}  // namespace

Position renamed(const Position& position, const Renaming& renaming) {
    Position result(position.size());
    for (std::size_t rod = 0; rod < position.size(); ++rod) result[renaming[rod]] = position[rod];
    return result;
}

std::optional<std::vector<Renaming>> goal_symmetries(const Puzzle& puzzle, std::size_t most) {
    return SymmetrySearch(puzzle, most).run();
}

bool is_wrong_goal(const Puzzle& puzzle, const Position& position) {
    if (position == puzzle.goal || !std::ranges::is_permutation(position, puzzle.goal)) return false;
    for (std::size_t rod = 0; rod < position.size(); ++rod) {
        const Stack& stack = position[rod];
        if (!stack.empty() && stack != puzzle.goal[rod] && stack == puzzle.start[rod]) return false;
    }
    return true;
}

}  // namespace hanoi
