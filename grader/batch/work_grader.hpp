#pragma once

#include <map>

#include "grader/batch/class_results.hpp"
#include "grader/judge/casebook.hpp"
#include "grader/runner/sandbox_options.hpp"

namespace hanoi {

class Runner;

struct WorkOptions {
    SearchBudget budget;
    SandboxOptions sandbox;
};

// Judges one student's files, task by task: from source where the task takes it and there is any, else from move
// files. Safe to use from several threads.
class WorkGrader {
public:
    // Refuses, before anyone is scored, whatever would stop one of `submissions` from being graded fairly.
    WorkGrader(const Assignment& assignment, const std::vector<const Submission*>& submissions,
               const WorkOptions& options);
    ~WorkGrader();

    // The cases of `tasks`, none of which is manual, in order. The submission is one that the constructor was given.
    std::vector<CaseResult> grade(const Submission& submission, const std::vector<const Task*>& tasks) const;

    const Casebook& casebook(const Task& task) const { return casebooks_.at(task.name); }
    // Everything outside a student's files and the task itself on which its results depend.
    std::string settings(const Task& task) const;
    // How programs were confined; empty where none had to run.
    std::string sandbox() const;

private:
    void prepare_to_run(const Submission& submission);

    const Assignment& assignment_;
    WorkOptions options_;
    std::map<std::string, Casebook> casebooks_;
    std::unique_ptr<Runner> runner_;  // null where nobody handed in a program
};

}  // namespace hanoi
