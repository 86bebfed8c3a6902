#include "reference/reference.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "grader/puzzle/legality.hpp"

namespace hanoi {
namespace {

// Three rods, the classic rules, and one tower as the goal.
class Gather final : public Reference {
public:
    explicit Gather(const Puzzle& puzzle) : start_(rods_by_size(puzzle.start)) {
        while (target_ < 2 && puzzle.goal[target_].empty()) ++target_;
        summary_ = {distance(puzzle.start).moves, true, "gather"};
    }

    static bool accepts(const Puzzle& puzzle) {
        return puzzle.rod_count() == 3 && puzzle.rules == Rules{} && has_distinct_sizes(puzzle.start) &&
               std::ranges::count(puzzle.goal, Stack{}) >= 2;
    }

    const ReferenceSummary& summary() const override { return summary_; }
    bool has_cheap_distances() const override { return true; }

    void stream_moves(const std::function<void(std::span<const Move>)>& take) const override {
        std::vector<Rod> rods = start_;
        const std::function<void(std::size_t, Rod)> gather = [&](std::size_t disks, Rod target) {
            if (disks == 0) return;
            if (const Move move{rods[disks - 1], target}; move.from != target) {
                gather(disks - 1, static_cast<Rod>(3 - move.from - target));
                take({&move, 1});
                rods[disks - 1] = target;
            }
            gather(disks - 1, target);
        };
        gather(rods.size(), target_);
    }

    Distance distance(const Position& position) const override {
        const std::vector<Rod> rods = rods_by_size(position);
        Count moves;
        Rod target = target_;
        for (std::size_t disk = rods.size(); disk-- > 0;) {
            moves += moves;
            if (rods[disk] == target) continue;
            moves += 1;
            target = static_cast<Rod>(3 - target - rods[disk]);
        }
        return {Distance::Kind::exact, moves};
    }

private:
    static std::vector<Rod> rods_by_size(const Position& position) {
        std::map<Disk, Rod> places;
        for (Rod rod = 0; rod < 3; ++rod) {
            for (const Disk disk : position[rod]) places[disk] = rod;
        }
        std::vector<Rod> rods;
        for (const auto& [disk, rod] : places) rods.push_back(rod);
        return rods;
    }

    std::vector<Rod> start_;
    Rod target_ = 0;
    ReferenceSummary summary_;
};

// One breadth-first search back from the goal.
class GoalSearch final : public Reference {
public:
    GoalSearch(const Puzzle& puzzle, SearchBudget budget) : start_(puzzle.start) {
        steps_[puzzle.goal] = {};
        std::deque<Position> queue{puzzle.goal};
        for (; !queue.empty() && steps_.size() < budget.positions; queue.pop_front()) {
            const Position& later = queue.front();
            for (Rod from = 0; from < puzzle.rod_count(); ++from) {
                for (Rod to = 0; to < puzzle.rod_count(); ++to) {
                    if (!puzzle.rules.allows({from, to}) || later[to].empty() ||
                        broken_by_placing(puzzle.rules, from, later[from], later[to].back())) {
                        continue;
                    }
                    Position earlier = later;
                    make_move(earlier, {to, from});
                    if (steps_.emplace(earlier, Step{steps_[later].moves + 1, {from, to}}).second)
                        queue.push_back(earlier);
                }
            }
        }
        complete_ = queue.empty();
        summary_ = {std::nullopt, complete_, "search"};
        if (steps_.contains(start_)) summary_ = {steps_[start_].moves, true, "search"};
    }

    const ReferenceSummary& summary() const override { return summary_; }

    bool has_cheap_distances() const override { return complete_; }

    void stream_moves(const std::function<void(std::span<const Move>)>& take) const override {
        for (Position position = start_; steps_.at(position).moves > 0;) {
            const Move move = steps_.at(position).next;
            take({&move, 1});
            make_move(position, move);
        }
    }

    Distance distance(const Position& position) const override {
        if (steps_.contains(position)) return {Distance::Kind::exact, steps_.at(position).moves};
        return {complete_ ? Distance::Kind::unreachable : Distance::Kind::unknown};
    }

private:
    struct Step {
        std::uint64_t moves = 0;
        Move next;
    };
    Position start_;
    std::map<Position, Step> steps_;
    bool complete_ = false;
    ReferenceSummary summary_;
};

}  // namespace

std::unique_ptr<Reference> find_reference(const Puzzle& puzzle, SearchBudget budget) {
    if (Gather::accepts(puzzle)) return std::make_unique<Gather>(puzzle);
    return std::make_unique<GoalSearch>(puzzle, budget);
}

}  // namespace hanoi
