#pragma once

#include "grader/reading/interpreter.hpp"

namespace hanoi {

// A state differs from line to line, so it is known by its frame: the text around its stacks. A text that is a known
// frame, filled with the replay's own stacks, is a state that agrees with the moves.
class KnownStates {
public:
    bool empty() const { return frames_.empty(); }
    // `text` is a state that the general reader found to show `stacks`.
    void learn(std::string_view text, const NumberStacks& stacks);
    void start_at(const NumberStacks& stacks);
    void play(LoggedMove move);
    // Reads the state with which `text` starts, if it is the one that the moves have led to.
    ScanTotals scan(std::string_view text) const;

private:
    struct Style {
        std::string_view separator;
        bool top_first = false;
        std::uint64_t smallest = 1;  // the smallest disk's number
    };
    struct Frame {
        std::vector<std::string> before_stack;
        std::string end;
        std::uint64_t line_ends = 0;
    };

    void put(std::size_t rod, std::string_view disk);
    bool learn_frame(std::string_view text);
    unsigned rods_with_disks() const;

    Style style_;
    std::vector<std::string> written_;  // each rod's stack, in that style
    std::map<unsigned, Frame> frames_;  // by the rods that have disks, since an empty one may be written in any way
};

// Reads on from a place in the window for as long as the lines are known, and hands the interpreter what they hold.
struct FastReader {
    TextWindow& window;
    Interpreter& interpreter;
    Splitter splitter;  // counts the lines
    std::size_t place = 0;
    KnownLines lines;
    KnownStates states;

    void read_window();
    // Goes on past the window and on several cores, where the source is a large file; else does nothing. Lines must
    // end with line ends. Each core reads a chunk, matches it, and when its turn comes hands it over.
    void read_file(const Workers& workers);
    // A line at a time, since each state must show the moves before it.
    void read_among_states();
    void hand_over(std::string_view text, const ScanTotals& totals, const LoggedMove* moves);
};

}  // namespace hanoi
