// One case of a program: its output streams into the judge, and how it ended becomes the result's run fault.
#pragma once

#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"
#include "grader/runner/runner.hpp"

namespace hanoi {

struct ProgramTask {
    const Runner& runner;
    const Task& task;
    const Casebook& book;
    const RunLimits& limits;
};

// Throws InputError only where the machine can run nothing at all.
Result judge_run(const ProgramTask& job, const Program& program, int n);

// For a run that the grader failed to make: no fault of the student's, but a review.
Result unmade_run(const ProgramTask& job, const EntryPoint& entry, int n, const std::string& reason);

}  // namespace hanoi
