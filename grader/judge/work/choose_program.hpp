// Grades a task from a student's source, choosing among several programs where there are several.
#pragma once

#include "grader/judge/work/judge_program.hpp"

namespace hanoi {

// One student's programs, each built when a task first needs it.
class StudentPrograms {
public:
    explicit StudentPrograms(const StudentSources& sources) : sources_(sources) {}

    // One result for each of the task's sizes. `entries` is not empty, and has the likeliest first.
    std::vector<Result> judge(const ProgramTask& job, const std::vector<EntryPoint>& entries);

private:
    std::vector<Result> run_cases(const ProgramTask& task, const EntryPoint& entry);

    const StudentSources& sources_;
    std::vector<std::pair<EntryPoint, std::unique_ptr<BuiltProgram>>> programs_;
};

bool has_full_marks(const std::vector<Result>& results);
// Flags each case in which `other`, which was not graded, would have scored more.
void flag_better_rival(std::vector<Result>& graded, const std::vector<Result>& other, const std::string& reason);

}  // namespace hanoi
