#include "grader/puzzle/legality.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hanoi {
namespace {

Disk smallest_of(std::span<const Disk> disks) {
    return *std::ranges::min_element(disks, {}, &Disk::size);
}

bool size_fits(const Rules& rules, std::span<const Disk> beneath, Disk disk) {
    switch (rules.size) {
        case SizeRule::smaller:
            return disk.size < beneath.back().size;
        case SizeRule::smaller_or_equal:
            return disk.size <= beneath.back().size;
        case SizeRule::larger_by_at_most:
            return disk.size <= smallest_of(beneath).size + rules.size_slack;
        case SizeRule::any:
            break;
    }
    return true;
}

std::string explain_size(const Puzzle& puzzle, const Stack& target, Disk disk, const std::string& to) {
    const std::string moving = disk_name(puzzle, disk);
    if (puzzle.rules.size == SizeRule::larger_by_at_most) {
        return fmt::format("{} cannot go above {} on rod {}: it may be larger than a disk beneath it by at most {}",
                           moving, disk_name(puzzle, smallest_of(target)), to, puzzle.rules.size_slack);
    }
    return fmt::format("{} cannot go on {}, which is {}, on rod {}", moving, disk_name(puzzle, target.back()),
                       disk.size == target.back().size ? "the same size" : "smaller", to);
}

std::string explain_wrong_disk(const Puzzle& puzzle, Disk top, LoggedMove move) {
    const std::string& colour = puzzle.colour_names[move.named_colour()];
    std::string named = fmt::format("{}{}disk {}", colour, colour.empty() ? "" : " ", move.named_size());
    if (move.named_size() == 0) named = fmt::format("the {} disk", colour);
    if (move.disk == LoggedMove::no_such_disk) named = "a disk that the puzzle does not have";
    return fmt::format("the move names {}, but the top of rod {} is {}", named, puzzle.rod_names[move.from],
                       disk_name(puzzle, top));
}

}  // namespace

std::optional<Rule> broken_by_placing(const Rules& rules, Rod rod, std::span<const Disk> beneath, Disk disk) {
    if (!beneath.empty()) {
        const bool same = beneath.back().colour == disk.colour;
        if (rules.colour == (same ? ColourRule::different : ColourRule::same)) return Rule::colour;
        if (!size_fits(rules, beneath, disk)) return Rule::larger_on_smaller;
    }
    if (beneath.size() >= rules.capacity_of(rod)) return Rule::rod_full;
    return std::nullopt;
}

std::optional<Rule> broken_rule(const Rules& rules, const Position& position, LoggedMove move) {
    if (move.from >= position.size() || move.to >= position.size()) return Rule::unknown_rod;
    if (move.from == move.to) return Rule::same_rod;
    if (!rules.allows(move.rods())) return Rule::forbidden_move;
    if (position[move.from].empty()) return Rule::empty_rod;
    const Disk disk = position[move.from].back();
    if (!move.may_mean(disk)) return Rule::wrong_disk;
    return broken_by_placing(rules, move.to, position[move.to], disk);
}

void make_move(Position& position, Move move) {
    invariant(!position[move.from].empty(), "a move that is made starts from a rod with a disk");
    const Disk disk = position[move.from].back();
    position[move.from].pop_back();
    position[move.to].push_back(disk);
}

std::string explain_broken_rule(const Puzzle& puzzle, const Position& position, LoggedMove move, Rule rule) {
    if (rule == Rule::unknown_rod) {
        if (move.disk == LoggedMove::no_such_disk) return "the move names an object that the puzzle lacks";
        return fmt::format("the move {} a rod that is not one of the puzzle's {}",
                           move.from >= position.size() ? "starts from" : "goes to", position.size());
    }
    const std::string& from = puzzle.rod_names[move.from];
    const std::string& to = puzzle.rod_names[move.to];
    const Stack& source = position[move.from];
    const Stack& target = position[move.to];
    switch (rule) {
        case Rule::same_rod:
            return fmt::format("the move starts and ends on rod {}", from);
        case Rule::forbidden_move:
            return fmt::format("this puzzle allows no move from rod {} to rod {}", from, to);
        case Rule::empty_rod:
            return fmt::format("rod {} is empty, so there is no disk to move", from);
        case Rule::wrong_disk:
            return explain_wrong_disk(puzzle, source.back(), move);
        case Rule::colour:
            return fmt::format("{} cannot go on {} on rod {}: disks that touch must {}",
                               disk_name(puzzle, source.back()), disk_name(puzzle, target.back()), to,
                               puzzle.rules.colour == ColourRule::same ? "have the same colour" : "differ in colour");
        case Rule::larger_on_smaller:
            return explain_size(puzzle, target, source.back(), to);
        default:
            return fmt::format("rod {} is full: it holds at most {}", to, puzzle.rules.capacity_of(move.to));
    }
}

}  // namespace hanoi
