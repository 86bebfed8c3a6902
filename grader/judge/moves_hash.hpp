#pragma once

#include <array>
#include <span>
#include <string>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// A hash of the rods of every move, the same however the moves are divided into blocks. It tells runs apart, and is
// not meant to resist someone who looks for a collision.
class MovesHash {
public:
    void add(std::span<const LoggedMove> moves);
    // Sixteen hexadecimal digits.
    std::string digits() const;

private:
    // Past the opening, moves are summed a stretch at a time, which is several times as fast as one at a time.
    static constexpr std::size_t opening_moves = 256;
    static constexpr std::size_t stretch_moves = 64;

    std::uint64_t count_ = 0;
    std::array<LoggedMove, opening_moves> opening_;
    std::array<LoggedMove, stretch_moves> unfinished_;
    std::uint64_t rest_ = 0;
};

}  // namespace hanoi
