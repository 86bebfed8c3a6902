#pragma once

#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"
#include "grader/puzzle/replay.hpp"

namespace hanoi {

// Replays one run as its moves arrive, in constant memory.
class RunJudge final : public MoveSink {
public:
    explicit RunJudge(const Case& known) : case_(&known), replay_(*known.puzzle) {}

    const Puzzle& puzzle() const override { return *case_->puzzle; }
    void take(const MoveBlock& block) override;
    void restart() override { *this = RunJudge(*case_); }

    // Fills in the verdict and all that follows from the moves, but not the score.
    void conclude(Result& result) const;

private:
    Verdict verdict(const Position& last) const;

    const Case* case_;
    Replay replay_;
    std::uint64_t legal_moves_ = 0;
    std::optional<Fault> fault_;
};

}  // namespace hanoi
