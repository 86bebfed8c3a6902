// The textbook recursion, with every part that a beginner can get wrong as a parameter:
//
//     solve(n, from, to, spare):  if n = 0 stop
//                                 solve(n - 1, from, spare, to);  print(from, to);  solve(n - 1, spare, to, from)
#pragma once

#include <memory>
#include <span>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// A call's rods: from, to and spare. In a Recursion's parts, 0, 1 and 2 stand for those of the call at hand.
using RodTriple = std::array<Rod, 3>;

enum class Statement : std::uint8_t { first_call, print, second_call, nothing };

struct Recursion {
    int disks = 0;
    RodTriple rods{};  // of the call that starts it
    RodTriple first_call{0, 2, 1};
    RodTriple second_call{2, 1, 0};
    Move print{0, 1};
    Move base_print{0, 1};  // for one disk, which many programs print with a statement of its own
    std::array<Statement, 3> body{Statement::first_call, Statement::print, Statement::second_call};
};

// Compares a log, as it arrives, with what a Recursion prints. It makes only the moves that it needs, and looks at
// rods alone: a slip prints the right disk numbers beside the wrong rods.
class RecursionMatcher {
public:
    explicit RecursionMatcher(const Recursion& recursion);

    // False at the first difference, after which the matcher is of no more use.
    bool follows(std::span<const LoggedMove> moves);
    // The recursion has nothing more to print.
    bool finished();

private:
    struct Call {
        int disks;
        RodTriple rods;
        std::size_t statements_done = 0;
    };

    bool print_more();
    const std::vector<LoggedMove>& whole_output(const Call& call);
    void append_output(const Call& call, std::vector<LoggedMove>& output) const;
    Call callee(const Call& caller, Statement statement) const;
    LoggedMove printed(const Call& call) const;

    Recursion recursion_;
    std::vector<Call> calls_;
    std::uint64_t matched_ = 0;
    // Printed and not yet compared. It points into one of the two below, whose moves stay put when the matcher moves.
    std::span<const LoggedMove> expected_;
    std::unique_ptr<LoggedMove> single_move_ = std::make_unique<LoggedMove>();
    std::vector<std::pair<RodTriple, std::vector<LoggedMove>>> known_outputs_;
};

}  // namespace hanoi
