// The classic rules on three rods, each a machine word with a bit a disk: the lowest bit is the top, and the highest,
// always set, the floor.
//
// Whether a stretch of moves is legal, and what it does, depends only on where the disks lie that are no larger than
// the largest that it moves. A recursion's output has few different stretches, so each is played move by move once,
// and its outcome is used again when the same moves meet those disks in the same places. Nothing here knows a solution.
#pragma once

#include <span>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

class ThreeRods {
public:
    using Rods = std::array<std::uint64_t, 3>;

    // Plays up to the first illegal move, and returns how many were played. `sizes` has the size of each bit's disk.
    std::size_t play(Rods& rods, std::span<const LoggedMove> moves, const DiskSize* sizes);

private:
    static constexpr std::size_t stretch_moves = 32;
    using StretchBytes = std::array<std::uint64_t, stretch_moves * sizeof(LoggedMove) / sizeof(std::uint64_t)>;

    struct PlayedStretch {
        StretchBytes moves{};
        std::uint64_t disks = 0;  // those that it depends on; none in an empty slot
        Rods before{};
        Rods after{};
    };

    std::size_t play_stretch(Rods& rods, const LoggedMove* moves, const DiskSize* sizes);

    std::vector<PlayedStretch> played_;  // empty until a log proves long
    std::uint64_t moves_made_ = 0;
};

}  // namespace hanoi
