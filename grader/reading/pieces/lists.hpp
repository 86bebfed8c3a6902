// Bracketed lists of moves, as JSON, Python, Lisp, Haskell, Prolog and the like print them.
#pragma once

#include "grader/reading/text/lexer.hpp"

namespace hanoi {

struct ListElement {
    enum class Kind { element, gap, list_end, text_end };
    Kind kind = Kind::text_end;
    std::vector<Token> tokens;       // without quotes and comments
    std::uint64_t lines_before = 0;  // the lexer's count where it begins
    bool enclosed = false;           // it ended with its own closing bracket or quote
    bool unclosed = false;
    int depth = 0;  // of its deepest bracket
};

// Whether `opener`, which `lexer` has just passed, begins a list of moves or of states, rather than a move, a state or
// a remark.
bool starts_list(const Token& opener, Lexer lexer, std::size_t rods);

// The next element of the list that `lexer` is in. `skip_lists` goes on through a list inside the element; without it,
// the element ends before that list, whose writer has given up on this one.
ListElement next_element(Lexer& lexer, std::size_t rods, bool skip_lists);

}  // namespace hanoi
