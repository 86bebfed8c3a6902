// A result is reused while the grader's version and two fingerprints stay the same: its task's and the work's.
#pragma once

#include "grader/batch/class_results.hpp"

namespace hanoi {

// Of all that the task's results depend on. That leaves out its points, so a change of those runs nothing again.
// `settings` are those of WorkGrader.
std::string task_fingerprint(const Assignment& assignment, const Task& task, const std::string& settings);

std::vector<GradedFile> hash_files(const Submission& submission);
// Empty where a file could not be read.
std::string work_fingerprint(const std::vector<GradedFile>& files);

}  // namespace hanoi
