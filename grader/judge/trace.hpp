// --trace: each move as it was read.
#pragma once

#include <functional>

#include "grader/puzzle/legality.hpp"
#include "grader/reading/reading.hpp"

namespace hanoi {

// Valid only during the call that hands it over.
struct TracedMove {
    const Puzzle& puzzle;
    std::uint64_t number = 0;  // from 1 in each run
    bool starts_over = false;  // the moves traced before it were not the answer after all
    MoveOrigin origin;
    LoggedMove move;
    std::optional<Rule> broken;       // for the first illegal move
    const Position* after = nullptr;  // null from the first illegal move on
    std::string_view left_out_by;  // set for a line that is no move: the rule that says so. Only `origin` holds then.
};

using TraceListener = std::function<void(const TracedMove&)>;

// Tells a listener of each move on its way to another sink. Both must outlive it.
class TracingSink final : public MoveSink {
public:
    TracingSink(MoveSink& next, const TraceListener& listener)
        : next_(&next), listener_(&listener), position_(next.puzzle().start) {}

    const Puzzle& puzzle() const override { return next_->puzzle(); }
    void take(const MoveBlock& block) override;
    void restart() override;

private:
    MoveSink* next_;
    const TraceListener* listener_;
    Position position_;
    std::uint64_t moves_ = 0;
    bool legal_ = true;
    bool restarted_ = false;
};

}  // namespace hanoi
