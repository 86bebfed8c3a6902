#pragma once

#include "grader/judge/result.hpp"

namespace hanoi {

// Keeps the few legal moves that a view draws: the first, the last, and those around one marked move.
class Excerpt {
public:
    // Comes before the record() that holds the move.
    void mark(std::uint64_t move, Position before);
    void record(std::span<const LoggedMove> moves);

    // In order, and never touching. A run with nothing to point out keeps less: just its opening.
    std::vector<Stretch> stretches(const Position& start, const Position& last, bool flawless) const;

private:
    std::uint64_t recorded_ = 0;
    std::vector<Move> first_;
    std::vector<Move> latest_;
    std::uint64_t marked_move_ = 0;
    Stretch marked_;  // its position is the one before the marked move, until stretches() takes moves back
};

}  // namespace hanoi
