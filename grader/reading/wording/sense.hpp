// What one piece is, once the wording is settled. A piece that looks like a move is never a mere remark: it is a
// move, a title of the whole task, or a doubt.
#pragma once

#include "grader/reading/wording/reading_plan.hpp"

namespace hanoi {

struct Sense {
    enum class Kind {
        move,
        remark,
        title,  // names two rods, but speaks of the task or of a whole tower
        doubt,
    };

    Kind kind = Kind::remark;
    MoveFields fields;
    const Wording* exact = nullptr;  // the wording, where the piece is that and nothing more
    Tokens before;                   // text glued to the move, such as a prompt
    Tokens after;
};

struct RunPlace {
    bool first_move = false;  // the run has no move yet
    Rod start = 0;            // the rod from which a title may say that the disks go
};

Sense sense_of(const Piece& piece, const ReadingPlan& plan, RunPlace place);

}  // namespace hanoi
