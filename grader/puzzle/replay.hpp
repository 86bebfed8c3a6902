#pragma once

#include <memory>
#include <span>

#include "grader/puzzle/three_rods.hpp"

namespace hanoi {

// A position that moves are played on, every one of them checked. The puzzle must outlive it.
// Where sizes fix the order on every rod and the disks are few enough, a rod is one machine word with a bit a disk.
class Replay {
public:
    explicit Replay(const Puzzle& puzzle) : Replay(puzzle, puzzle.start) {}
    Replay(const Puzzle& puzzle, Position position);

    // Plays up to the first illegal move, and returns how many were played. broken_rule() says what stopped it.
    std::size_t play(std::span<const LoggedMove> moves);
    Position position() const;

private:
    struct PackedRules;

    template <bool Restricted>
    std::size_t play_packed(std::span<const LoggedMove> moves);
    std::size_t play_on_three_rods(std::span<const LoggedMove> moves);
    std::size_t play_on_stacks(std::span<const LoggedMove> moves);

    const Puzzle* puzzle_;
    Position stacks_;  // empty where the rods are packed
    std::shared_ptr<const PackedRules> packed_;
    std::array<std::uint64_t, most_rods> rods_{};
    ThreeRods three_rods_;
};

}  // namespace hanoi
