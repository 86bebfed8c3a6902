// grader/cli: arguments to calls of the other folders. A command is a table of its options (command.hpp) and one
// function; the parser, the help, the man page and the completions are all drawn from those tables.
#pragma once

#include <string>
#include <vector>

namespace hanoi {

// `words` are the arguments after the program's name. Returns the exit status, and throws nothing.
int run_program(const std::vector<std::string>& words);

}  // namespace hanoi
