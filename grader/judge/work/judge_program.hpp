// One case of a program: its output streams into the judge, and how it ended finishes the result.
#pragma once

#include "grader/judge/casebook.hpp"
#include "grader/judge/work/program_runner.hpp"

namespace hanoi {

struct ProgramTask {
    const ProgramRunner& runner;
    const Task& task;
    const Casebook& book;
    const RunLimits& limits;
    LearntWording* learnt = nullptr;  // carries the program's wording from its larger sizes to that of one disk
};

// Throws InputError where the machine fails.
Result judge_program(const ProgramTask& job, const EntryPoint& entry, const BuiltProgram& program, int n);

// For a program that made no run.
Result unrun_result(const ProgramTask& job, const EntryPoint& entry, int n, const ProgramEnd& end);

}  // namespace hanoi
