// Names the bug in a recursion from its output: each slip's moves are made beside the log, legal or not, and the slip
// is dropped at its first difference.
#pragma once

#include <optional>

#include "grader/judge/recursion.hpp"

namespace hanoi {

enum class Slip : std::uint8_t {
    wrong_target,
    wrong_start,
    one_disk_fewer,
    one_disk_more,
    first_call,
    second_call,
    reversed_moves,
    printed_rods,
    print_order,
    missing_call
};

// The recursion that solves the puzzle, where that is one tower on three rods under the classic rules.
std::optional<Recursion> textbook_recursion(const Puzzle& puzzle);

struct SlipFinding {
    std::vector<Slip> slips;
    bool together = false;  // it takes both slips to print the log; otherwise any one of them does
};

class SlipFinder {
public:
    // `length`, where the log's is known, spares making the slips that print another number of moves.
    SlipFinder(const Recursion& textbook, bool any_target, std::optional<std::uint64_t> length);

    void take(std::span<const LoggedMove> moves);
    // What prints the whole log and no more.
    SlipFinding finish();

private:
    struct Suspect {
        Slip slip;
        std::optional<Slip> second_slip;
        RecursionMatcher matcher;
    };
    std::vector<Suspect> suspects_;
};

// Where `moves` are the textbook's for some tower of two or more disks, on any three rods, that recursion.
std::optional<Recursion> as_textbook_moves(std::span<const LoggedMove> moves);

}  // namespace hanoi
