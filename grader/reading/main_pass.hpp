#pragma once

#include "grader/reading/interpreter.hpp"
#include "grader/reading/text/text_window.hpp"

namespace hanoi {

// Takes the whole text through the interpreter, and past it wherever the fast path knows the lines.
// Returns a refusal if the text passes a limit.
std::optional<Note> run_main_pass(TextWindow& window, const Layout& layout, Interpreter& interpreter, Runs& runs,
                                  const ReadOptions& options);

}  // namespace hanoi
