#include "grader/judge/trace.hpp"

#include <utility>

namespace hanoi {

void TracingSink::take(const MoveBlock& block) {
    for (std::size_t index = 0; index < block.moves.size(); ++index) {
        const LoggedMove move = block.moves[index];
        const std::optional<Rule> broken = legal_ ? broken_rule(puzzle().rules, position_, move) : std::nullopt;
        legal_ = legal_ && !broken;
        if (legal_) make_move(position_, move.rods());
        (*listener_)({puzzle(), ++moves_, std::exchange(restarted_, false), block.origin(index), move, broken,
                      legal_ ? &position_ : nullptr});
    }
    next_->take(block);
}

void TracingSink::restart() {
    const bool had_moves = restarted_ || moves_ > 0;
    *this = TracingSink(*next_, *listener_);
    restarted_ = had_moves;
    next_->restart();
}

}  // namespace hanoi
