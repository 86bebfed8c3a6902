// A class, and one student's feedback, for a terminal.
#include <fmt/core.h>

#include <utility>

#include "grader/report/class_summary.hpp"
#include "grader/report/text_layout.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t faults_in_summary = 4;

std::vector<std::string> student_row(const StudentResult& student, TextStyle style) {
    const auto marked = [&](double points, double most) {
        const Tone tone = points + 0.005 >= most ? Tone::good : points * 2 >= most ? Tone::partial : Tone::bad;
        return inked(decimal_text(points), ink_of(tone), style);
    };
    std::vector<std::string> row{printable(student_label(student), 48)};
    for (const TaskMark& mark : student.tasks) {
        row.push_back(mark.excused ? "excused" : mark.awaits_points ? "to mark" : marked(mark.points, mark.max_points));
    }
    row.push_back(student.excused ? "excused"
                                  : marked(student.score, student.max_score) + " / " + decimal_text(student.max_score));
    if (!student.open_reviews.empty()) row.push_back(inked("needs review", Ink::magenta, style));
    return row;
}

std::string closing_summary(const ClassResults& results, TextStyle style) {
    std::string text = "Graded " + counted(results.students.size(), "student") + ".";
    if (const ScoreSpread spread = score_spread(results); spread.students > 1) {
        text += fmt::format(" Mean {}%, median {}%, from {}% to {}%.", decimal_text(spread.mean, 1),
                            decimal_text(spread.median, 1), decimal_text(spread.lowest, 1),
                            decimal_text(spread.highest, 1));
    }
    text += '\n';
    std::vector<std::string> faults;
    for (const FaultTally& tally : commonest_faults(results)) {
        if (faults.size() < faults_in_summary) faults.push_back(fmt::format("{} ({})", tally.fault, tally.students));
    }
    if (!faults.empty()) text += "Commonest faults, by students: " + printable(join(faults, "; ")) + ".\n";
    for (const std::string& entry : results.unassigned) {
        text += inked("Given to no student", Ink::yellow, style) + ": " + printable(entry) + '\n';
    }
    return text;
}

std::string comments_on(const StudentResult& student, const std::string& task) {
    std::string text;
    for (const Remark& comment : student.comments) {
        if (comment.task != task) continue;
        const char* lead = "Your instructor writes: ";
        const std::string lines = replace_all(comment.text, "\r", "");
        for (const std::string_view line : split(lines, '\n')) {
            text += std::exchange(lead, "  ") + printable(line) + '\n';
        }
    }
    return text;
}

std::string task_text(const Task& task, const TaskMark& mark, const StudentResult& student, TextStyle style) {
    std::string heading = printable(task.name);
    if (!mark.excused) heading += ": " + points_text(mark.points, mark.max_points);
    std::string text = "\n" + inked("== " + heading, Ink::bold, style);
    if (const auto note = task_note(task, mark)) text += " (" + *note + ")";
    text += '\n' + comments_on(student, task.name);
    std::set<std::string> said;
    for (std::size_t index = 0; index < student.cases.size(); ++index) {
        if (student.cases[index].task != task.name) continue;
        text += case_text(student.cases[index], style, {&task.scoring, !repeats_run_message(student, index), &said});
    }
    return text;
}

}  // namespace

std::string class_text(const ClassResults& results, TextStyle style) {
    std::vector<std::vector<std::string>> rows{{"student"}};
    for (const Task& task : results.assignment->tasks) rows.front().push_back(printable(task.name, 24));
    rows.front().emplace_back("score");
    for (const StudentResult& student : results.students) rows.push_back(student_row(student, style));
    return text_table(rows, 1, style) + '\n' + closing_summary(results, style);
}

std::string student_text(const Assignment& assignment, const StudentResult& student, TextStyle style) {
    const std::string score = student.excused ? "excused" : points_text(student.score, student.max_score);
    std::string text = inked(printable(assignment.title) + ": " + score, Ink::bold, style) + '\n';
    text += printable(student_label(student)) + '\n' + comments_on(student, "");
    for (std::size_t task = 0; task < student.tasks.size(); ++task) {
        text += task_text(assignment.tasks[task], student.tasks[task], student, style);
    }
    text += '\n';
    if (!student.steps.empty()) {
        std::vector<std::vector<std::string>> rows{{"How the score came about", "score"},
                                                   {"automatic score", decimal_text(student.automatic_score)}};
        for (const ScoreStep& step : student.steps) rows.push_back({printable(step.reason), decimal_text(step.score)});
        text += text_table(rows, 1, style);
    }
    return text + inked("Score: " + score, Ink::bold, style) + '\n';
}

}  // namespace hanoi
