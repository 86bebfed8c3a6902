#pragma once

#include <functional>

#include "grader/reading/fast/known_lines.hpp"
#include "grader/reading/reading.hpp"
#include "grader/reading/text/text_window.hpp"

namespace hanoi {

// Where reading stands in a window.
struct ReadingPlace {
    std::size_t offset = 0;
    std::uint64_t line = 1;
    std::uint64_t left_out = 0;  // added to by the fast reader
};

using BlockTaker = std::function<void(const MoveBlock&)>;

// Reads on from `place` as long as the lines are known and the window lasts.
void read_known_lines(const KnownLines& known, const TextWindow& window, ReadingPlace& place, const BlockTaker& take);

// Likewise, but on past the window and on several cores, where the source is a large file; else does nothing. Lines
// must end with line ends. Each core reads a chunk, matches it, and when its turn comes hands it over.
void read_known_lines_in_parallel(const KnownLines& known, TextWindow& window, ReadingPlace& place,
                                  const BlockTaker& take, const Workers& workers);

}  // namespace hanoi
