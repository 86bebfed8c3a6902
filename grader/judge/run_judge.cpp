#include "grader/judge/run_judge.hpp"

namespace hanoi {

void RunJudge::take(const MoveBlock& block) {
    if (fault_) return;
    const std::size_t played = replay_.play(block.moves);
    legal_moves_ += played;
    if (played == block.moves.size()) return;
    const LoggedMove move = block.moves[played];
    const Position before = replay_.position();
    const Rule rule = broken_rule(puzzle().rules, before, move).value();
    MoveOrigin origin = block.origin(played);
    fault_ = {legal_moves_ + 1,       origin.line, rule, explain_broken_rule(puzzle(), before, move, rule),
              std::move(origin.text), move};
}

Verdict RunJudge::verdict(const Position& last) const {
    if (fault_) return Verdict::illegal;
    if (case_->is_goal(last)) return Verdict::solved;
    if (legal_moves_ == 0) return Verdict::no_moves;
    return is_wrong_goal(puzzle(), last) ? Verdict::wrong_goal : Verdict::incomplete;
}

void RunJudge::conclude(Result& result) const {
    result.moves = legal_moves_;
    result.fault = fault_;
    result.last_position = replay_.position();
    result.verdict = verdict(result.last_position);

    const ReferenceSummary& ours = case_->reference->summary();
    if (ours.proven) result.start_distance = ours.moves;
    const Distance left = case_->distance(result.last_position);
    if (left.kind == Distance::Kind::exact) result.remaining = left.moves;

    const bool earns_progress = result.verdict == Verdict::illegal || result.verdict == Verdict::incomplete;
    if (ours.unsolvable()) {
        result.warnings.emplace_back("this puzzle has no solution");
    } else if (left.kind == Distance::Kind::unreachable) {
        result.warnings.emplace_back("the goal can no longer be reached from the last legal position");
    } else if (earns_progress && legal_moves_ > 0 && (!result.remaining || !result.start_distance)) {
        result.flag_for_review(
            "the distance to the goal is past the search's budget, so progress earns nothing; "
            "--search-budget raises it");
    }
    if (result.verdict == Verdict::solved && !result.reference_moves) {
        result.warnings.emplace_back(
            "no reference solution is known, so length does not count; --reference supplies one");
    }
}

}  // namespace hanoi
