// Which of a survey's groups are the moves.
#pragma once

#include "grader/reading/wording/candidates.hpp"

namespace hanoi {

// Fills in the wordings, the rods and the disks, or a refusal. Returns the main wording's group; null where no group
// holds moves, which leaves the plan as it was.
const PieceGroup* choose_wording(const Survey& survey, const PlanningContext& context, ReadingPlan& plan);

}  // namespace hanoi
