#include "grader/batch/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "grader/batch/fingerprint.hpp"
#include "grader/batch/marks.hpp"
#include "grader/batch/student_names.hpp"
#include "grader/support/encoding.hpp"
#include "grader/support/parallel.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

struct ClassMember {
    Submission submission;  // the attempt that counts
    StudentDecisions decisions;
};

Submission counted_attempt(const std::vector<const Submission*>& attempts, const StudentDecisions& decisions,
                           const Assignment& assignment, AttemptRule rule) {
    const std::size_t place = attempt_that_counts(attempts, rule, assignment, decisions.due);
    Submission submission = *attempts[place];
    if (decisions.submitted) submission.provenance.submitted_at = decisions.submitted;
    if (place + 1 < attempts.size()) {
        submission.warnings.push_back(
            fmt::format("attempt {} of {} was graded, as the last one that was on time", place + 1, attempts.size()));
    } else if (attempt_that_counts(attempts, AttemptRule::on_time, assignment, decisions.due) != place) {
        submission.warnings.emplace_back("the latest attempt was graded, which is late; an earlier one was on time");
    }
    return submission;
}

// Sorted by id.
std::vector<ClassMember> class_members(const Assignment& assignment, const HandedIn& handed_in,
                                       const BatchOptions& options) {
    std::map<std::string, StudentDecisions> decisions = gather_decisions(options.adjustments, assignment, handed_in);
    std::map<std::string, std::vector<const Submission*>> attempts_by_id;
    for (const Submission& attempt : handed_in.attempts) attempts_by_id[attempt.id].push_back(&attempt);
    for (const auto& [id, decided] : decisions) {
        if (decided.gives_mark()) attempts_by_id.try_emplace(id);
    }
    std::vector<ClassMember> members;
    members.reserve(attempts_by_id.size());
    for (const auto& [id, attempts] : attempts_by_id) {
        members.push_back({attempts.empty() ? Submission{.id = id, .warnings = {"nothing was handed in"}}
                                            : counted_attempt(attempts, decisions[id], assignment, options.attempt),
                           decisions[id]});
    }
    return members;
}

void flag_doubts(Result& result) {
    if (result.moves_set_aside) {
        result.flag_for_review(
            "some moves were set aside and not judged; check that the right ones were taken as the answer");
    }
    if (result.needs_review && result.review_reasons.empty())
        result.flag_for_review("a person should look at this result");
}

// No log was read and no program was at fault, yet a person must look: a file or the sandbox failed us.
bool machine_was_at_fault(const CaseResult& graded) {
    const Result& result = graded.result;
    return !result.review_reasons.empty() && !result.read_as && !result.run_fault;
}

bool ran_out_of_time(const CaseResult& graded) {
    return graded.result.run_fault == RunFault::timeout;
}

// Gives each student's cases, from the earlier run where it can.
struct CaseSupplier {
    const ClassResults& results;
    const WorkGrader& grader;
    const BatchOptions& options;

    const EarlierStudent* same_work_earlier(const StudentResult& student) const {
        if (options.reusable == nullptr || options.reusable->grader_version != grader_version()) return nullptr;
        const auto found = options.reusable->students.find(student.id);
        if (found == options.reusable->students.end() || student.work_fingerprint.empty()) return nullptr;
        return found->second.summary.work_fingerprint == student.work_fingerprint ? &found->second : nullptr;
    }

    // Empty where the task must be graded.
    std::vector<CaseResult> reusable_cases(const EarlierStudent& earlier, const Task& task, ReuseCounts& counts) const {
        const auto fingerprint = options.reusable->task_fingerprints.find(task.name);
        if (fingerprint == options.reusable->task_fingerprints.end() ||
            fingerprint->second != results.task_fingerprints.at(task.name))
            return {};
        std::vector<CaseResult> cases;
        try {
            cases = earlier.cases_of(task, grader.casebook(task));
        } catch (const InputError&) {
            ++counts.damaged;
            return {};
        }
        const bool timed_out = std::ranges::any_of(cases, ran_out_of_time);
        if (std::ranges::any_of(cases, machine_was_at_fault) || (timed_out && options.retry_timeouts)) return {};
        ++counts.reused;
        if (timed_out) ++counts.reused_timeouts;
        return cases;
    }

    std::vector<CaseResult> cases_for(const StudentResult& student, const Submission& submission,
                                      ReuseCounts& counts) const {
        const std::vector<Task>& tasks = results.assignment->tasks;
        const EarlierStudent* earlier = same_work_earlier(student);
        std::vector<CaseResult> cases;
        std::vector<const Task*> to_grade;
        for (const Task& task : tasks) {
            if (task.manual) continue;
            auto reused = earlier != nullptr ? reusable_cases(*earlier, task, counts) : std::vector<CaseResult>{};
            if (reused.empty()) to_grade.push_back(&task);
            std::ranges::move(reused, std::back_inserter(cases));
        }
        counts.graded = to_grade.size();
        if (to_grade.empty()) return cases;
        std::vector<CaseResult> fresh = grader.grade(submission, to_grade);
        for (CaseResult& graded : fresh) flag_doubts(graded.result);
        if (cases.empty()) return fresh;
        std::ranges::move(fresh, std::back_inserter(cases));
        std::ranges::stable_sort(
            cases, {}, [&](const CaseResult& graded) { return std::ranges::find(tasks, graded.task, &Task::name); });
        return cases;
    }
};

ReuseCounts sum_of_counts(const std::vector<ReuseCounts>& each) {
    ReuseCounts sum;
    for (const ReuseCounts& counts : each) {
        sum.graded += counts.graded;
        sum.reused += counts.reused;
        sum.reused_timeouts += counts.reused_timeouts;
        sum.damaged += counts.damaged;
    }
    return sum;
}

}  // namespace

GradedClass grade_class(const std::shared_ptr<const Assignment>& assignment, HandedIn handed_in,
                        const BatchOptions& options) {
    // An id must come back the same from results.json and from the adjust file, which hold only text.
    for (Submission& attempt : handed_in.attempts) {
        if (!is_utf8(attempt.id)) attempt.id = printable(attempt.id);
    }
    const std::vector<ClassMember> members = class_members(*assignment, handed_in, options);
    std::vector<const Submission*> submissions;
    std::vector<std::string> ids;
    for (const ClassMember& member : members) {
        submissions.push_back(&member.submission);
        ids.push_back(member.submission.id);
    }
    const std::vector<std::string> page_names = page_names_for(ids);

    const WorkGrader grader(*assignment, submissions, options.work);
    ClassResults results{.assignment = assignment, .unassigned = handed_in.unassigned};
    for (const Task& task : assignment->tasks) {
        if (!task.manual)
            results.task_fingerprints[task.name] = task_fingerprint(*assignment, task, grader.settings(task));
    }
    results.students.resize(members.size());
    const CaseSupplier supplier{results, grader, options};
    std::vector<ReuseCounts> counts(members.size());
    std::atomic<std::size_t> done = 0;
    parallel_for(members.size(), options.jobs, [&](std::size_t index) {
        const Submission& submission = members[index].submission;
        StudentResult& student = results.students[index];
        student = {.id = submission.id,
                   .name = submission.name,
                   .page_name = page_names[index],
                   .provenance = submission.provenance,
                   .files = hash_files(submission),
                   .warnings = submission.warnings};
        student.work_fingerprint = work_fingerprint(student.files);
        student.cases = supplier.cases_for(student, submission, counts[index]);
        work_out_mark(student, *assignment, members[index].decisions, submission.problems);
        if (options.progress) options.progress(++done, members.size());
    });
    results.sandbox = grader.sandbox();
    return {std::move(results), sum_of_counts(counts)};
}

}  // namespace hanoi
