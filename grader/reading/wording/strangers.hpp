#pragma once

#include "grader/reading/wording/sense.hpp"

namespace hanoi {

// What a piece is that has none of the log's wordings: a remark, a title or a doubt.
Sense::Kind kind_of_stranger(Tokens tokens, const ReadingPlan& plan, RunPlace place);

}  // namespace hanoi
