#include "grader/puzzle/replay.hpp"

#include "grader/puzzle/legality.hpp"

namespace hanoi {

Replay::Replay(const Puzzle& puzzle, Position position) : puzzle_(&puzzle), position_(std::move(position)) {}

std::size_t Replay::play(std::span<const LoggedMove> moves) {
    std::size_t played = 0;
    for (; played < moves.size() && !broken_rule(puzzle_->rules, position_, moves[played]); ++played) {
        make_move(position_, moves[played].rods());
    }
    return played;
}

Position Replay::position() const {
    return position_;
}

}  // namespace hanoi
