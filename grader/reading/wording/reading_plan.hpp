// Settles, on the window, everything about how a log is to be read.
#pragma once

#include <unordered_set>

#include "grader/reading/follow/plan_follower.hpp"
#include "grader/reading/reading.hpp"
#include "grader/reading/wording/disk_numbering.hpp"
#include "grader/reading/wording/rod_names.hpp"
#include "grader/reading/wording/wording.hpp"

namespace hanoi {

struct ReadingPlan {
    enum class Shape { nothing, moves, states, actions };

    Shape shape = Shape::nothing;
    std::optional<Note> refusal;
    Layout layout;
    RodNames rods;
    std::string description;
    std::vector<Note> notes;
    std::size_t first_move_offset = 0;

    // For moves. The first wording is the main one.
    std::vector<Wording> wordings;
    DiskNumbering disks;
    ContainerNumber answer = 0;  // the last container that holds moves; 0 where they stand loose
    bool moves_in_comments = false;
    // Lines that come with the moves again and again, such as drawings and counters. They never part runs.
    std::unordered_set<Skeleton> companions;
    // Lines that repeat with two of the rods, as moves do, in a wording that was not taken.
    std::unordered_set<Skeleton> suspects;
    bool has_drawings = false;  // rows of bare numbers come with the moves

    // For states.
    bool top_first = false;
    // For actions.
    std::optional<PlanObjects> objects;
};

// Throws InputError where the options do not fit the puzzle.
RodNames own_rod_names(const ReadOptions& options, const Puzzle& puzzle);

// `puzzle` is that of the largest size expected, and `runs` the number of sizes.
ReadingPlan plan_reading(std::string_view text, bool complete, const ReadOptions& options, const MovePattern* pattern,
                         const Puzzle& puzzle, std::size_t runs);

}  // namespace hanoi
