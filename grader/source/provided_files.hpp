// The instructor's files under a task's `provide`.
#pragma once

#include "grader/source/find_work.hpp"

namespace hanoi {

// The student's sources with those files beside them, in place of any of the same name. Where one of them is the
// program, a `main` of the student's in C or C++ is taken out, since a program can have only one.
StudentSources with_provided(StudentSources sources, const Assignment& assignment, const Task& task,
                             const Files& files);

}  // namespace hanoi
