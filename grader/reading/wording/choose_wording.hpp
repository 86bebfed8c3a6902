// Which of a survey's groups are the moves.
#pragma once

#include "grader/reading/wording/reading_plan.hpp"

namespace hanoi {

struct PlanningContext {
    std::string_view text;
    const ReadOptions& options;
    const Puzzle& puzzle;
    const RodNames& own;
    std::size_t runs;
};

// Fills in the wordings, the rods and the disks, or a refusal. Returns the main wording's group; null where no group
// holds moves, which leaves the plan as it was.
const PieceGroup* choose_wording(const Survey& survey, const PlanningContext& context, ReadingPlan& plan);

// For a log in which no wording was found: why it seems to hold moves all the same, if it does.
std::optional<std::string> sign_of_unread_moves(const Survey& survey, std::string_view text);

}  // namespace hanoi
