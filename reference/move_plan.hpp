#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// A solution as a grammar: a part is one move or a sequence of earlier parts, so a tower's transfer is held once
// however often it is played. The part that was added last is the whole solution.
class MovePlan {
public:
    using Part = std::uint32_t;
    static constexpr Part nothing = most_rods * most_rods;

    static constexpr Part single(Move move) { return move.from * most_rods + move.to; }
    Part add(std::vector<Part> sequence);
    // The moves that undo a part.
    Part add_undoing(Part part);

    // Both hand over the whole solution block by block, in a few MiB of memory. Short parts are spelt out once, so most
    // blocks cost nothing to make. Those may recur: they keep their address and content until the call ends.
    void unfold(const std::function<void(std::span<const Move>)>& take) const;
    void unfold_text(const std::function<std::string(Move)>& spell,
                     const std::function<void(std::span<const char>, bool recurs)>& take) const;

private:
    std::vector<std::vector<Part>> sequences_ = std::vector<std::vector<Part>>(nothing + 1);
};

}  // namespace hanoi
