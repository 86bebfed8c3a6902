// --skip-illegal: an illegal move is counted and not made, as in a task that refuses it and lets a person go on.
#pragma once

#include "grader/judge/result.hpp"
#include "grader/puzzle/replay.hpp"

namespace hanoi {

// Passes only the legal moves on to another sink, which must outlive it.
class SkippingSink final : public MoveSink {
public:
    explicit SkippingSink(MoveSink& next) : next_(&next), replay_(next.puzzle()) {}

    const Puzzle& puzzle() const override { return next_->puzzle(); }
    void take(const MoveBlock& block) override;
    void restart() override;

    // Adds what was skipped to the result of the legal moves.
    void amend(Result& result) const;

private:
    MoveSink* next_;
    Replay replay_;
    std::uint64_t moves_read_ = 0;
    std::uint64_t skipped_ = 0;
    std::uint64_t first_skipped_ = 0;
    std::string first_cause_;
};

}  // namespace hanoi
