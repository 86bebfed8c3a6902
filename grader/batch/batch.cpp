#include "grader/batch/batch.hpp"

#include <atomic>
#include <map>

#include "grader/support/parallel.hpp"

namespace hanoi {
namespace {

StudentResult grade_student(const Assignment& assignment, const WorkGrader& grader, const Submission& submission) {
    StudentResult student{.id = submission.id,
                          .name = submission.name,
                          .page_name = submission.id,
                          .provenance = submission.provenance,
                          .warnings = submission.warnings};
    for (const SubmittedFile& file : submission.files) student.files.push_back({file});
    std::vector<const Task*> judged;
    for (const Task& task : assignment.tasks) {
        if (!task.manual) judged.push_back(&task);
    }
    student.cases = grader.grade(submission, judged);
    for (const Task& task : assignment.tasks) {
        TaskMark& mark = student.tasks.emplace_back(TaskMark{.task = task.name, .max_points = task.points});
        for (const CaseResult& graded : student.cases) {
            if (graded.task != task.name) continue;
            mark.automatic_points += graded.points;
            for (const std::string& reason : graded.result.review_reasons)
                student.open_reviews.push_back({task.name, reason});
        }
        mark.points = mark.automatic_points;
        student.automatic_score += mark.points;
    }
    student.score = student.automatic_score;
    student.max_score = assignment.max_score();
    return student;
}

}  // namespace

ClassResults grade_class(const std::shared_ptr<const Assignment>& assignment, const HandedIn& handed_in,
                         const BatchOptions& options) {
    std::map<std::string, const Submission*> latest;
    for (const Submission& attempt : handed_in.attempts) latest[attempt.id] = &attempt;
    std::vector<const Submission*> submissions;
    submissions.reserve(latest.size());
    for (const auto& [id, submission] : latest) submissions.push_back(submission);

    const WorkGrader grader(*assignment, submissions, options.work);
    ClassResults results{.assignment = assignment, .unassigned = handed_in.unassigned};
    results.students.resize(submissions.size());
    std::atomic<std::size_t> done = 0;
    parallel_for(submissions.size(), options.jobs, [&](std::size_t index) {
        results.students[index] = grade_student(*assignment, grader, *submissions[index]);
        if (options.progress) options.progress(++done, submissions.size());
    });
    results.sandbox = grader.sandbox();
    return results;
}

}  // namespace hanoi
