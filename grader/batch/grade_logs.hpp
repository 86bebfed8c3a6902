#pragma once

#include "grader/batch/submission.hpp"
#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"

namespace hanoi {

// One result for each of the task's sizes, from the student's move files. A case's log is `<task>_<n>.txt`, else
// `<task>.txt`, else, where the assignment judges one task only, the student's only log.
std::vector<Result> grade_logs(const Submission& submission, const Assignment& assignment, const Task& task,
                               const Casebook& book);

}  // namespace hanoi
