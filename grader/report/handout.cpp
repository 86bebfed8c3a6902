#include "grader/report/handout.hpp"

#include "grader/report/report.hpp"

namespace hanoi {

std::string puzzle_handout(const Puzzle& puzzle, const ReferenceSummary& reference) {
    return puzzle.title + "\nStart:\n" + draw_position(puzzle, puzzle.start, {}) + "Goal:\n" +
           draw_position(puzzle, puzzle.goal, {}) + (reference.moves ? reference.moves->to_string() + " moves\n" : "");
}

}  // namespace hanoi
