#pragma once

#include "grader/report/student_view.hpp"
#include "grader/support/encoding.hpp"

namespace hanoi {

// The new text of a student's comment cell: what the instructor had written there, then the points of each task with
// its first fault, the arithmetic and the instructor's comments. It is HTML, since Moodle and Blackboard show it so.
std::string gradebook_comment(const StudentView& student, std::string_view old_comment, Charset charset);

}  // namespace hanoi
