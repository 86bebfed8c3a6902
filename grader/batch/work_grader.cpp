#include "grader/batch/work_grader.hpp"

#include <fmt/core.h>

#include "grader/batch/grade_logs.hpp"
#include "grader/batch/grade_source.hpp"
#include "grader/judge/across_sizes.hpp"
#include "grader/judge/judge.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// Reads nothing for a student who handed in move files alone.
StudentSources sources_in(const Submission& submission, const Assignment& assignment) {
    const auto may_be_code = [&](const SubmittedFile& file) {
        return language_of(file.name, assignment.languages) != nullptr || is_web_page(file.name);
    };
    if (std::ranges::none_of(submission.files, may_be_code)) return {};
    std::vector<HandedFile> files;
    files.reserve(submission.files.size());
    for (const SubmittedFile& file : submission.files) files.push_back({file.name, file.path});
    return read_sources(files, assignment.languages);
}

std::vector<EntryPoint> entries_for(const StudentSources& sources, const Assignment& assignment, const Task& task) {
    return task.manual || task.submit == Submit::moves ? std::vector<EntryPoint>{}
                                                       : find_entries(sources, assignment, task);
}

// Source is never a log, though it may hold lines that look like moves.
std::vector<Result> grade_logs_beside(const StudentSources& sources, const Submission& submission,
                                      const Assignment& assignment, const Task& task, const Casebook& book) {
    if (sources.texts.empty() && sources.problems.empty()) return grade_logs(submission, assignment, task, book);
    Submission logs = submission;
    std::erase_if(logs.files, [&](const SubmittedFile& file) {
        return language_of(file.name, assignment.languages) != nullptr ||
               (sources.texts.contains(file.name) && !is_web_page(file.name) && !file.name.ends_with(".json"));
    });
    return grade_logs(logs, assignment, task, book);
}

// Why what the student did hand in does not answer the task; empty where there is nothing to say.
std::string why_not_taken(const StudentSources& sources, const Assignment& assignment, const Task& task) {
    std::vector<std::string> accepted;
    for (const Language& language : assignment.languages) {
        if (task.accepts(language)) accepted.push_back(language.title);
    }
    const auto is_source = [&](const auto& file) { return language_of(file.first, assignment.languages) != nullptr; };
    if (task.submit != Submit::source && std::ranges::none_of(sources.texts, is_source)) return "";
    if (task.submit == Submit::moves) return "This task is graded from move files alone, so no program was run.";
    return fmt::format("No program was found for this task, which takes source in {}.{}", join(accepted, ", "),
                       task.submit == Submit::source ? " Move files do not count for it." : "");
}

std::vector<Result> grade_without_program(const StudentSources& sources, const Submission& submission,
                                          const Assignment& assignment, const Task& task, const Casebook& book) {
    std::vector<Result> results;
    if (task.submit == Submit::source) {
        for (const int n : task.all_sizes()) results.push_back(unjudged_result(book.at(n), Verdict::missing, ""));
    } else {
        results = grade_logs_beside(sources, submission, assignment, task, book);
    }
    for (Result& result : results) {
        std::string reason = result.verdict == Verdict::missing ? why_not_taken(sources, assignment, task) : "";
        if (!reason.empty()) result.warnings.push_back(std::move(reason));
    }
    return results;
}

}  // namespace

WorkGrader::WorkGrader(const Assignment& assignment, const std::vector<const Submission*>& submissions,
                       const WorkOptions& options)
    : assignment_(assignment), options_(options) {
    options_.sandbox.secrets.emplace_back(assignment.file);
    for (const Task& task : assignment.tasks) {
        if (task.manual) continue;
        try {
            check_read_options(read_options(task.log_options), task.spec->base);
        } catch (const InputError& error) {
            throw InputError(assignment.file, task.line, error.what());
        }
        const Casebook& book =
            casebooks_.try_emplace(task.name, task.spec, task.log_options, task.scoring, options.budget).first->second;
        for (const int n : task.all_sizes()) {
            refuse_unsolvable(*task.spec, book.at(n));
            options_.sandbox.secrets.emplace_back(replace_all(task.log_options.reference, "{n}", std::to_string(n)));
        }
    }
    for (const Submission* submission : submissions) prepare_to_run(*submission);
}

WorkGrader::~WorkGrader() = default;

void WorkGrader::prepare_to_run(const Submission& submission) {
    const StudentSources sources = sources_in(submission, assignment_);
    for (const Task& task : assignment_.tasks) {
        std::vector<EntryPoint> entries = entries_for(sources, assignment_, task);
        if (entries.size() > candidate_limit.value) entries.resize(candidate_limit.value);
        for (const EntryPoint& entry : entries) {
            if (!runner_) runner_ = std::make_unique<Runner>(options_.sandbox, assignment_.limits);
            try {
                runner_->prepare_for(entry);
            } catch (const InputError& error) {
                throw InputError(fmt::format("{} handed in {} ({}), but {}", submission.id, entry.language->title,
                                             entry.file, error.what()));
            }
        }
    }
}

std::string WorkGrader::sandbox() const {
    return runner_ ? std::string(runner_->sandbox().name()) : "";
}

std::string WorkGrader::settings(const Task& task) const {
    const RunLimits& limits = assignment_.limits;
    std::string text =
        fmt::format("budget {}\nlimits {} {} {} {}\nconfined {}", options_.budget.positions, limits.cpu_seconds,
                    limits.wall_seconds, limits.memory_mb, limits.moves, options_.sandbox.kind != SandboxKind::none);
    // A file that is named after another task is not this one's program.
    for (const Task& other : assignment_.tasks) text += other.manual ? "" : "\ntask " + other.name;
    for (const Language& language : assignment_.languages) {
        text += "\n" + (task.accepts(language) ? language_settings(language) : join(language.extensions, " "));
    }
    return text;
}

std::vector<CaseResult> WorkGrader::grade(const Submission& submission, const std::vector<const Task*>& tasks) const {
    throw_if_interrupted();
    const StudentSources sources = sources_in(submission, assignment_);
    SourceGrader programs(sources);
    std::vector<CaseResult> cases;
    for (const Task* task : tasks) {
        const Casebook& book = casebook(*task);
        const std::vector<EntryPoint> entries = entries_for(sources, assignment_, *task);
        if (!entries.empty() && !runner_) throw InputError("the files of " + submission.id + " changed during grading");
        std::vector<Result> results = entries.empty()
                                          ? grade_without_program(sources, submission, assignment_, *task, book)
                                          : programs.grade({*runner_, *task, book, assignment_.limits}, entries);
        const bool lost_marks = std::ranges::any_of(results, [](const Result& result) { return result.score < 1; });
        if (lost_marks && !entries.empty() && task->submit == Submit::either) {
            flag_better_rival(results, grade_logs_beside(sources, submission, assignment_, *task, book),
                              "The program was graded, but a move file handed in beside it would score more.");
        }
        if (lost_marks && task->submit != Submit::moves) {
            for (const std::string& problem : sources.problems) results.front().flag_for_review(problem);
        }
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
