// Turns a call of a student's function into a whole program.
//
// The program reads its arguments from standard input (caller_input()), so one build serves every size and every order
// of the rods. It prints what the function prints, and among that records: lines that start with `record_mark`.
//
//   stack ROD HEIGHT TOP   a stack that was passed in has changed its height
//   value NUMBER           the function returned this number
//   missing, unparsed      the function is not there, or its file has a syntax error; standard error says more
//   pushed, returned       the rest of the output is what it added to `moves`, or what it returned, one move a line
//   pairs                  as pushed, where each line is exactly "FROM -> TO"
//   gathered               as pushed, from another list
//
// What is particular to a language is in assets/GRAMMAR/caller.*, and for JavaScript in the `call` command's script.
// The student's lines keep their numbers.
#pragma once

#include "grader/source/find_work.hpp"

namespace hanoi {

constexpr char record_mark = '\x02';

struct CallingProgram {
    StudentSources sources;
    EntryPoint entry;
    std::string missing;  // where the function is not in the source: why. The program is then the student's own
};

// `entry` has a call.
CallingProgram with_caller(const StudentSources& sources, const EntryPoint& entry);

// Lines of a key and a value. `most_moves` bounds what is taken from a list or a generator.
std::string caller_input(const EntryPoint& entry, const Puzzle& puzzle, std::uint64_t most_moves);

// Whether the two entries give the same program, so that they differ only in caller_input().
bool share_a_build(const EntryPoint& one, const EntryPoint& other);

// A traceback, which quotes the student's lines, less what was added to them.
std::string without_watches(const std::string& message);

// The text of C or C++ with its `main` taken out.
std::string without_main(Grammar grammar, const std::string& text);

}  // namespace hanoi
