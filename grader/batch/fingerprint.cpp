#include "grader/batch/fingerprint.hpp"

#include "grader/support/json_writer.hpp"
#include "grader/support/sha256.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

std::string task_fingerprint(const Assignment& assignment, const Task& task, const std::string& settings) {
    const Scoring& scoring = task.scoring;
    const LogOptions& log = task.log_options;
    const RunLimits& limits = assignment.limits;

    JsonWriter parts;
    parts.begin_array().value(settings).value(task.name).value(task.spec->name()).value(sha256_of(task.spec->text));
    parts.value(task.sizes).value(task.hidden_sizes);
    parts.value(scoring.solved).value(scoring.shortest).value(scoring.wrong_goal).value(scoring.progress);
    parts.value(log.rods).value(log.any_target).value(log.pattern).value(log.strict).value(log.ignore_disks);
    parts.value(static_cast<int>(task.submit)).value(task.call).value(task.standard_input);
    parts.value(limits.cpu_seconds).value(limits.memory_mb).value(limits.moves);
    for (const int n : log.reference.empty() ? std::vector<int>{} : task.all_sizes()) {
        parts.value(sha256_of_file(replace_all(log.reference, "{n}", std::to_string(n))));
    }
    // Which of a student's files belong to a task depends on what other tasks there are.
    for (const Task& other : assignment.tasks) {
        if (!other.manual) parts.value(other.name);
    }
    return sha256_of(parts.end_array().take());
}

std::vector<GradedFile> hash_files(const Submission& submission) {
    std::vector<GradedFile> files;
    for (const SubmittedFile& file : submission.files) {
        try {
            files.push_back({file, sha256_of_file(file.path)});
        } catch (const InputError&) {
            files.push_back({file, ""});  // grading reports it, if a task needs this file
        }
    }
    return files;
}

std::string work_fingerprint(const std::vector<GradedFile>& files) {
    std::string listing;
    for (const GradedFile& graded : files) {
        if (graded.sha256.empty()) return "";
        listing.append(graded.sha256).append(graded.file.name).push_back('\0');
    }
    return sha256_of(listing);
}

}  // namespace hanoi
