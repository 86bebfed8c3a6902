#include "grader/batch/grade_logs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grader/judge/judge.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string base_name(const SubmittedFile& file) {
    return ascii_lower(file.name.substr(file.name.rfind('/') + 1));
}

const SubmittedFile* log_named(const Submission& submission, const std::string& stem) {
    const auto found = std::ranges::find(submission.files, ascii_lower(stem) + ".txt", base_name);
    return found == submission.files.end() ? nullptr : &*found;
}

std::vector<Result> judge_file(const SubmittedFile& file, const Casebook& book, const std::vector<int>& sizes) {
    try {
        FileSource source(file.path);
        return judge_log(source, book, sizes, {.file = file.name});
    } catch (const InputError& error) {
        std::vector<Result> results;
        for (const int n : sizes) {
            results.emplace_back(unjudged_result(book.at(n), Verdict::unreadable, file.name))
                .flag_for_review(error.what());
        }
        return results;
    }
}

}  // namespace

std::vector<Result> grade_logs(const Submission& submission, const Assignment& assignment, const Task& task,
                               const Casebook& book) {
    const std::vector<int> sizes = task.all_sizes();
    const SubmittedFile* shared = log_named(submission, task.name);
    if (shared == nullptr && assignment.tasks.size() == 1 && submission.files.size() == 1)
        shared = submission.files.data();
    std::vector<Result> results;
    if (shared != nullptr) results = judge_file(*shared, book, sizes);
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        if (shared == nullptr) results.push_back(unjudged_result(book.at(sizes[index]), Verdict::missing, ""));
        if (const SubmittedFile* own = log_named(submission, fmt::format("{}_{}", task.name, sizes[index]))) {
            results[index] = judge_file(*own, book, {sizes[index]}).front();
        }
    }
    return results;
}

}  // namespace hanoi
