#include "grader/cli/closing_notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/report/class_summary.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

std::string some_students(const std::vector<std::string>& ids) {
    constexpr std::ptrdiff_t most_shown = 5;
    if (std::ssize(ids) <= most_shown) return join(ids, ", ");
    return fmt::format("{} and {} more", join({ids.begin(), ids.begin() + most_shown}, ", "),
                       grouped(ids.size() - most_shown));
}

Notes deadline_notes(const ClassResults& results) {
    const Assignment& assignment = *results.assignment;
    Notes notes;
    std::vector<std::string> untimed;
    for (const StudentResult& student : results.students) {
        if (!student.files.empty() && !student.lateness.days && !student.provenance.marked_late)
            untimed.push_back(student.id);
    }
    if (assignment.late && !untimed.empty()) {
        notes.push_back(fmt::format(
            "The work of {} counts as on time, because {}: {}.", counted(untimed.size(), "student"),
            assignment.due ? "no time came with it" : "the assignment has no \"due\"", some_students(untimed)));
    }
    const auto is_late = [](const StudentResult& student) { return student.lateness.late; };
    if (const auto late = std::ranges::count_if(results.students, is_late); late > 0 && !assignment.late) {
        notes.push_back(
            fmt::format("The work of {} is late, but the assignment has no \"late\", so nothing is taken off.",
                        counted(late, "student")));
    }
    return notes;
}

Notes adjustment_notes(const Adjustments& adjustments, const Assignment& assignment) {
    Notes notes;
    for (const std::string& column : adjustments.unread_columns) {
        notes.push_back(fmt::format("{}: the column {} was not read.", adjustments.file, in_quotes(column)));
    }
    for (const Adjustment& row : adjustments.rows) {
        if (!row.due || !assignment.due || seconds_after(*row.due, *assignment.due, assignment) > 0) continue;
        notes.push_back(fmt::format("{}:{}: this extension changes nothing, because the assignment is due at {}.",
                                    adjustments.file, row.line, timestamp_text(*assignment.due)));
    }
    return notes;
}

Notes reuse_notes(const ReuseCounts& counts) {
    Notes notes;
    if (counts.reused > 0) {
        notes.push_back(fmt::format("Reused the earlier results of {} and graded {} anew.",
                                    counted(counts.reused, "unchanged answer"), grouped(counts.graded)));
    }
    if (counts.reused_timeouts > 0) {
        notes.push_back(
            fmt::format("Of those, {} ran out of time, which depends on the machine; --retry-timeouts runs them again.",
                        grouped(counts.reused_timeouts)));
    }
    if (counts.damaged > 0) {
        notes.push_back(
            fmt::format("Graded {} again whose earlier results were damaged.", counted(counts.damaged, "answer")));
    }
    return notes;
}

Notes change_notes(const EarlierResults& earlier, const ClassResults& results, const std::vector<MarkChange>& changes,
                   const std::string& changes_file) {
    std::size_t joined = 0;
    std::vector<std::string> left;
    for (const MarkChange& change : changes) {
        if (change.old_mark.empty()) ++joined;
        if (change.new_mark.empty()) left.push_back(change.student);
    }
    std::string summary = counted(changes.size() - joined - left.size(), "mark") + " moved";
    if (joined > 0) summary += fmt::format(", and {} {} new", grouped(joined), joined == 1 ? "is" : "are");
    Notes notes{changes.empty() ? summary + "." : fmt::format("{}; {} says why.", summary, changes_file)};
    if (!left.empty()) {
        notes.push_back(
            fmt::format("No longer in the class: {}. To keep them, name every download again, the latest last.",
                        some_students(left)));
    }
    if (const auto overruled = overruled_new_work(earlier, results); !overruled.empty()) {
        notes.push_back(
            fmt::format("The files of {} have changed, but points from --adjust still stand; check those rows.",
                        some_students(overruled)));
    }
    return notes;
}

Notes review_notes(const ClassResults& results, const std::string& review_file, const Adjustments& adjustments) {
    const std::size_t waiting = students_to_review(results);
    if (waiting == 0) return {};
    const bool first_round = adjustments.file.empty();
    const std::string count = fmt::format("{} {}{} review.", counted(waiting, "student"), first_round ? "" : "still ",
                                          waiting == 1 ? "needs" : "need");
    if (review_file.empty()) return {count};
    return {fmt::format("{} Fill in the rows of {}, {}, and grade again.", count, review_file,
                        first_round ? "pass a copy as --adjust" : "add them to " + adjustments.file)};
}

}  // namespace hanoi
