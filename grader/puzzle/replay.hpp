#pragma once

#include <span>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// A position that moves are played on, every one of them checked. The puzzle must outlive it.
class Replay {
public:
    explicit Replay(const Puzzle& puzzle) : Replay(puzzle, puzzle.start) {}
    Replay(const Puzzle& puzzle, Position position);

    // Plays up to the first illegal move, and returns how many were played. broken_rule() says what stopped it.
    std::size_t play(std::span<const LoggedMove> moves);
    Position position() const;

private:
    const Puzzle* puzzle_;
    Position position_;
};

}  // namespace hanoi
