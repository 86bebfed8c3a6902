#include "grader/cli/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/report/class_csv.hpp"
#include "grader/report/class_from_json.hpp"
#include "grader/report/json.hpp"
#include "grader/report/pages.hpp"
#include "grader/support/text.hpp"
#include "grader/system/files.hpp"
#include "grader/system/threads.hpp"

namespace hanoi {
namespace {

constexpr const char* list_of_outputs = ".hanoi-grader-files";

// Whether somebody has typed into a list of reviews what the adjust file does not say.
bool holds_other_decisions(const std::string& content, const Assignment& assignment, const Adjustments& known) {
    const auto is_known = [&](Adjustment row) {
        return std::ranges::any_of(known.rows, [&](const Adjustment& other) {
            row.line = other.line;
            return row == other;
        });
    };
    try {
        return !std::ranges::all_of(parse_adjustments(content, "", assignment).rows, is_known);
    } catch (const InputError&) {
        return true;  // the grader's own list always parses
    }
}

}  // namespace

OutputFolder::OutputFolder(const std::filesystem::path& folder, const Assignment& assignment,
                           const Adjustments& adjustments)
    : staged_(folder), assignment_(assignment), adjustments_(adjustments) {
    for (const char* name : {"grades.csv", "changes.csv", "results.json"}) refuse_adjust_file(name);
}

bool OutputFolder::is_adjust_file(const std::string& name) const {
    std::error_code ignored;
    return !adjustments_.file.empty() && std::filesystem::equivalent(path_of(name), adjustments_.file, ignored);
}

void OutputFolder::refuse_adjust_file(const std::string& name) const {
    if (!is_adjust_file(name)) return;
    throw InputError(fmt::format("{} is the adjust file, but the grader writes a file of that name; move it out of {}",
                                 path_of(name).string(), staged_.path().string()));
}

std::string OutputFolder::review_name() const {
    return is_adjust_file("review.csv") ? "review-open.csv" : "review.csv";
}

std::optional<EarlierResults> OutputFolder::earlier_results() const {
    const std::filesystem::path path = path_of("results.json");
    if (!disk().has(path)) return std::nullopt;
    return class_from_json(read_file(path, results_file_limit), path, assignment_);
}

void OutputFolder::add(const std::vector<OutputFile>& files) {
    for (const OutputFile& file : files) {
        refuse_adjust_file(file.name);
        staged_.write(file.name, file.content);
        const std::scoped_lock lock(lock_);
        written_.insert(file.name);
    }
}

// A list of reviews invites typing, and what was typed must not be lost when the list is replaced.
void OutputFolder::rescue_decisions(const std::string& name) {
    if (is_adjust_file(name) || !disk().has(path_of(name))) return;
    const std::string content = read_file(path_of(name), adjust_file_limit);
    if (!holds_other_decisions(content, assignment_, adjustments_)) return;
    const std::string stem = std::filesystem::path(name).stem().string() + "-filled-in";
    std::string copy = stem + ".csv";
    for (int number = 2; disk().has(path_of(copy)); ++number) copy = fmt::format("{}-{}.csv", stem, number);
    staged_.write(copy, content);
    notes_.push_back(
        fmt::format("{} held decisions that did not count, because --adjust does not have them. They are kept in {}.",
                    path_of(name).string(), path_of(copy).string()));
}

void OutputFolder::remove_outdated_files() {
    if (disk().has(path_of(list_of_outputs))) {
        const std::string listed = read_file(path_of(list_of_outputs), results_file_limit);
        for (const std::string_view line : split(listed, '\n')) {
            const std::string name(line);
            if (written_.contains(name) || is_adjust_file(name) || !staged_.remove(name)) continue;
            if (name.find('/') != std::string::npos || name.starts_with("review")) continue;
            notes_.push_back(fmt::format("Removed {}, which an earlier run wrote and this one did not ask for.",
                                         path_of(name).string()));
        }
    }
    staged_.write(list_of_outputs, join({written_.begin(), written_.end()}, "\n") + "\n");
}

std::vector<std::string> OutputFolder::write(const ClassResults& results, const std::vector<MarkChange>* changes,
                                             const std::vector<OutputFile>& handed_back, unsigned jobs) {
    const Threads threads(jobs);
    threads.for_each(results.students.size(), [&](std::size_t index) {
        add(feedback_files(assignment_, results.students[index]));
        add(instructor_files(assignment_, results.students[index], disk()));
    });
    add(class_pages(results));
    add(handed_back);
    for (const char* name : {"review.csv", "review-open.csv"}) rescue_decisions(name);
    add({{review_name(), review_csv(results)}, {"grades.csv", grades_csv(results)}});
    if (changes != nullptr) {
        staged_.write("changes.csv", changes_csv(*changes));
    } else if (disk().has(path_of(list_of_outputs))) {
        staged_.remove("changes.csv");
    }
    remove_outdated_files();

    // It moves into place last, so after a run that was killed the next one still compares with the earlier marks.
    const std::string shown = path_of("results.json");
    Descriptor file = staged_.create("results.json");
    write_class_json(results, threads, [&](std::string_view piece) { write_all(file.get(), piece, shown); });
    if (!file.close()) throw system_failure("write", shown);
    staged_.commit();
    return notes_;
}

}  // namespace hanoi
