#include "grader/judge/score.hpp"

#include <algorithm>

namespace hanoi {
namespace {

double score_of_moves(const Result& result, const Scoring& scoring) {
    switch (result.verdict) {
        case Verdict::solved:
            if (!result.longer_than_reference()) return 1;
            return scoring.solved + scoring.shortest * ratio(*result.reference_moves, result.moves);
        case Verdict::wrong_goal:
            return scoring.wrong_goal;
        case Verdict::illegal:
        case Verdict::incomplete:
            if (!result.remaining || !result.start_distance || *result.remaining >= *result.start_distance) return 0;
            return scoring.progress * (1 - ratio(*result.remaining, *result.start_distance));
        default:
            return 0;
    }
}

}  // namespace

double score_of(const Result& result, const Scoring& scoring) {
    // How much was printed before a timeout depends on the machine.
    if (result.run_fault == RunFault::timeout) return 0;
    const double score = score_of_moves(result, scoring);
    return result.run_fault ? std::min(score, scoring.progress) : score;
}

}  // namespace hanoi
