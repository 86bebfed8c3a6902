#include "grader/batch/work_grader.hpp"

#include <fmt/core.h>

#include "grader/batch/grade_logs.hpp"
#include "grader/judge/across_sizes.hpp"

namespace hanoi {

WorkGrader::WorkGrader(const Assignment& assignment, const std::vector<const Submission*>& /*submissions*/,
                       const WorkOptions& options)
    : assignment_(assignment), options_(options) {
    for (const Task& task : assignment.tasks) {
        if (task.manual) continue;
        const Casebook& book =
            casebooks_.try_emplace(task.name, task.spec, task.log_options, task.scoring, options.budget).first->second;
        for (const int n : task.all_sizes()) refuse_unsolvable(*task.spec, book.at(n));
    }
}

std::string WorkGrader::settings(const Task& /*task*/) const {
    return fmt::format("budget {}", options_.budget.positions);
}

std::vector<CaseResult> WorkGrader::grade(const Submission& submission, const std::vector<const Task*>& tasks) const {
    std::vector<CaseResult> cases;
    for (const Task* task : tasks) {
        std::vector<Result> results = grade_logs(submission, assignment_, *task, casebook(*task));
        diagnose_across_sizes(std::span(results).first(task->sizes.size()));
        const double share = task->points / static_cast<double>(results.size());
        for (std::size_t index = 0; index < results.size(); ++index) {
            const double points = share * results[index].score;
            cases.push_back({task->name, points, share, index >= task->sizes.size(), std::move(results[index])});
        }
    }
    return cases;
}

}  // namespace hanoi
