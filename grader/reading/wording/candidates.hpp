// The groups of a survey in which two values behave like rods, each with the weight of its claim to be the moves.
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

struct Candidate {
    const PieceGroup* group;
    Wording wording;
    double weight = 0;  // 0 where the group could not be the main wording
    bool title = false;

    bool is_regular() const { return group->count >= 3 && wording.varies; }
    bool is_comment() const { return group->first().aside; }
};

using Candidates = std::vector<Candidate>;

Candidate weigh(const PieceGroup& group, Wording wording, const Survey& survey, const Puzzle& puzzle);

// The rows of a drawing in numbers come in several lengths, where bare moves have one.
bool is_row_of_drawing(const PieceGroup& group, const Survey& survey);

// Whether the moves of `later` are the first moves of `answer`.
bool repeats_start_of(const Candidate& later, const Candidate& answer);

// The number and the text of the group's first line, for a message.
std::string line_of(const PieceGroup& group, std::string_view text);

}  // namespace hanoi
