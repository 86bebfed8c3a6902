#include "grader/platform/ci/ci.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grader/report/report.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

TestReport test_of(const Result& result, bool passed) {
    const TestStatus otherwise = result.verdict == Verdict::unreadable ? TestStatus::error : TestStatus::failed;
    return {.status = passed ? TestStatus::passed : otherwise,
            .code = std::string(result.run_fault ? code_of(*result.run_fault) : code_of(result.verdict)),
            .needs_review = result.needs_review};
}

TestReport case_test(const CaseResult& graded, const StudentResult& student, int hidden_number) {
    const Result& result = graded.result;
    TestReport test = test_of(result, result.verdict == Verdict::solved && !result.run_fault);
    test.task = graded.task;
    test.points = graded.points;
    test.max_points = graded.max_points;
    test.text = case_text(graded, {});
    if (graded.hidden) {
        test.name = fmt::format("{}, hidden case {}", graded.task, hidden_number);
        test.headline = trim(split(trim(test.text), '\n').front());
        return test;
    }
    test.name = result.n ? fmt::format("{}, n = {}", graded.task, *result.n) : graded.task;
    test.headline = result_headline(result);
    for (const GradedFile& handed_in : student.files) {
        if (handed_in.file.name != result.file) continue;
        test.path = handed_in.file.path;
        if (result.fault) test.line = result.fault->line;
    }
    return test;
}

TestReport manual_test(const TaskMark& mark, const StudentResult& student) {
    const bool waiting =
        std::ranges::find(student.open_reviews, mark.task, &Remark::task) != student.open_reviews.end();
    const std::string headline = waiting ? "to be marked by hand; its points are not in the score yet"
                                         : fmt::format("marked by hand: {} of {} points", decimal_text(mark.points),
                                                       decimal_text(mark.max_points));
    return {.task = mark.task,
            .name = mark.task,
            .status = waiting ? TestStatus::skipped : TestStatus::passed,
            .code = "manual",
            .headline = headline,
            .text = headline + '\n',
            .points = mark.points,
            .max_points = mark.max_points,
            .needs_review = waiting};
}

TestReport excused_test(const std::string& task) {
    return {.task = task,
            .name = task,
            .status = TestStatus::skipped,
            .code = "excused",
            .headline = "excused",
            .text = "excused\n"};
}

std::vector<std::string> notes_for(const StudentResult& student) {
    std::vector<std::string> notes;
    if (student.excused) notes.emplace_back("Excused from this assignment.");
    if (!student.steps.empty()) notes.push_back("Automatic score: " + decimal_text(student.automatic_score));
    for (const ScoreStep& step : student.steps) {
        notes.push_back(fmt::format("{}, which makes {}", step.reason, decimal_text(step.score)));
    }
    for (const Remark& comment : student.comments) {
        const std::string label = comment.task.empty() ? "Comment" : "Comment on " + comment.task;
        notes.push_back(label + ": " + replace_all(replace_all(comment.text, "\r", ""), "\n", " "));
    }
    for (const std::string& warning : student.warnings) notes.push_back("Warning: " + warning);
    for (std::string& note : notes) note = printable(note);
    return notes;
}

}  // namespace

std::size_t SuiteReport::count(TestStatus status) const {
    return static_cast<std::size_t>(std::ranges::count(tests, status, &TestReport::status));
}

std::string SuiteReport::summary() const {
    std::string text = fmt::format("Score: {} / {}\n", decimal_text(score), decimal_text(max_score));
    for (const std::string& note : notes) text += note + '\n';
    return text;
}

void add_checked_log(SuiteReport& suite, const Result& result, bool passed) {
    TestReport& test = suite.tests.emplace_back(test_of(result, passed));
    const bool piped = result.file == "-";
    test.task = result.spec;
    test.name = piped ? "standard input" : result.file;
    if (result.record) test.name += fmt::format(", line {}", result.record->line);
    if (result.n) test.name += fmt::format(", n = {}", *result.n);
    test.headline = result_headline(result);
    test.text = result_text(result, {});
    if (result.verdict == Verdict::solved && !passed) {
        test.code = "not_shortest";
        test.headline = fmt::format("solved in {}, but no more than {} are allowed", counted(result.moves, "move"),
                                    grouped(result.reference_moves->to_string()));
        test.text.insert(0, test.headline + '\n');
    }
    if (!piped) test.path = result.file;
    if (result.fault) test.line = result.fault->line;
    // A fault's line counts within the record's text, which the file holds on one line.
    if (result.record) test.line = result.record->line;
    test.points = result.score;
    test.max_points = 1;
    suite.score += test.points;
    suite.max_score += test.max_points;
}

SuiteReport student_suite(const Assignment& assignment, const StudentResult& student) {
    SuiteReport suite{.title = assignment.title,
                      .student = student.id,
                      .score = student.score,
                      .max_score = student.max_score,
                      .notes = notes_for(student)};
    for (const TaskMark& mark : student.tasks) {
        const auto task = std::ranges::find(assignment.tasks, mark.task, &Task::name);
        if (mark.excused || student.excused) {
            suite.tests.push_back(excused_test(mark.task));
        } else if (task != assignment.tasks.end() && task->manual) {
            suite.tests.push_back(manual_test(mark, student));
        } else {
            int hidden_cases = 0;
            for (const CaseResult& graded : student.cases) {
                if (graded.task != mark.task) continue;
                if (graded.hidden) ++hidden_cases;
                suite.tests.push_back(case_test(graded, student, hidden_cases));
            }
        }
    }
    return suite;
}

}  // namespace hanoi
