#pragma once

#include "grader/reading/wording/candidates.hpp"

namespace hanoi {

// Given the main wording, fills in the rest of the plan: the rods, further wordings, the disks and the companions.
void settle_on(const Candidate& main, const Survey& survey, const Candidates& candidates,
               const PlanningContext& context, ReadingPlan& plan);

}  // namespace hanoi
