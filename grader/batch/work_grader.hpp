#pragma once

#include <map>

#include "grader/batch/class_results.hpp"
#include "grader/judge/casebook.hpp"

namespace hanoi {

struct WorkOptions {
    SearchBudget budget;
};

// Judges one student's files, task by task. Safe to use from several threads.
class WorkGrader {
public:
    // Refuses, before anyone is scored, whatever would stop one of `submissions` from being graded fairly.
    WorkGrader(const Assignment& assignment, const std::vector<const Submission*>& submissions,
               const WorkOptions& options);

    // The cases of `tasks`, none of which is manual, in order.
    std::vector<CaseResult> grade(const Submission& submission, const std::vector<const Task*>& tasks) const;

    const Casebook& casebook(const Task& task) const { return casebooks_.at(task.name); }
    // Everything outside a student's files and the task itself on which its results depend.
    std::string settings(const Task& task) const;
    // How programs were confined; empty where none had to run.
    std::string sandbox() const { return {}; }

private:
    const Assignment& assignment_;
    WorkOptions options_;
    std::map<std::string, Casebook> casebooks_;
};

}  // namespace hanoi
