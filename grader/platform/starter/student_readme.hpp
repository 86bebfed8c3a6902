#pragma once

#include "grader/spec/assignment.hpp"

namespace hanoi {

// Markdown: the rules drawn, the files to hand in, and how to check them. It names no hidden size.
std::string student_readme(const Assignment& assignment, bool in_repository);

}  // namespace hanoi
