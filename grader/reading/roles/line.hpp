// What the rules in this folder look at.
#pragma once

#include "grader/reading/roles/roles.hpp"

namespace hanoi {

struct Line : LineFacts {
    const Piece& piece;
    const ReadingPlan& plan;
    const RunPlace& place;
    Ruling& ruling;  // a rule that finds a move puts it here

    const Wording& main() const { return plan.wordings.front(); }
    Rod rod_at(std::size_t index) const { return plan.rods.rod_of(tokens[index]); }
    bool commands() const { return has(move_word | disk_word); }
    std::optional<Link> link() const { return links.empty() ? loose_link : links.front(); }
};

// The tests of move_rules.cpp, for lines that are moves or may be.
bool holds_wording(const Line& line);
bool orders_one_move(const Line& line);
bool looks_like_move(const Line& line);
bool is_half_move(const Line& line);

// Names the start and the goal, and speaks of the whole task.
bool states_task(const Line& line);

}  // namespace hanoi
