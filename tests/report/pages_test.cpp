#include "grader/report/pages.hpp"

#include <gmock/gmock.h>

#include "grader/judge/score.hpp"
#include "grader/report/class_summary.hpp"
#include "grader/report/report.hpp"
#include "grader/report/verdict_table.hpp"
#include "tests/judge/judged_run.hpp"

namespace hanoi::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::shared_ptr<const Assignment> two_task_assignment() {
    return std::make_shared<Assignment>(parse_assignment(
        "title: Towers\ntasks: [{spec: hanoi, n: [2], points: 10}, {name: essay, manual: true, points: 10}]",
        "a.yaml"));
}

CaseResult case_with_moves(int n, const MoveList& moves) {
    Result result = judged_run(casebook_of("hanoi"), n, moves);
    result.score = score_terms(result, {}).score;
    return {.task = "hanoi", .points = 10 * result.score, .max_points = 10, .result = result};
}

StudentResult student_with_moves(const std::string& id, const std::string& moves) {
    StudentResult student{.id = id, .page_name = id, .cases = {case_with_moves(2, moves_from(moves))}, .max_score = 20};
    student.score = student.automatic_score = student.cases[0].points;
    student.tasks = {{"hanoi", student.score, student.score, 10},
                     {.task = "essay", .max_points = 10, .awaits_points = true}};
    return student;
}

TEST(Pages, FeedbackShowsTheArithmeticAndTheInstructorsWords) {
    StudentResult student = student_with_moves("s", "AC CB AC BC");
    student.steps = {{"1 day late: 10% of 9.5 lost", 8.55}};
    student.score = 8.55;
    student.comments = {{"", "Well done"}, {"hanoi", "Mind the first move"}};
    const auto files = feedback_files(*two_task_assignment(), student);
    ASSERT_EQ(files.size(), 2U);
    for (const OutputFile& file : files) {
        for (const char* text : {"0.8 for solving + 0.2 × 3/4 for length = 0.95", "1 day late: 10% of 9.5 lost",
                                 "8.55 / 20", "Well done", "Mind the first move", "has yet to mark this task"}) {
            EXPECT_THAT(file.content, HasSubstr(text)) << file.name;
        }
    }
    student.excused = student.tasks[0].excused = true;
    EXPECT_THAT(feedback_files(*two_task_assignment(), student)[1].content, HasSubstr("Score: excused"));
}

TEST(Pages, FeedbackDoesNotDependOnAHiddenCasesSecretsOrOnReviews) {
    const auto feedback = [](int n, const std::string& moves, const std::string& secret) {
        StudentResult student = student_with_moves("s", "AB AB");
        CaseResult& hidden = student.cases.emplace_back(case_with_moves(n, moves_from(moves)));
        hidden.hidden = true;
        hidden.points = 0;
        hidden.result.file = hidden.result.run_message = secret;
        hidden.result.run_fault = RunFault::crash;
        hidden.result.notes = {{left_out_note, secret}};
        student.warnings = {secret};
        student.cases[0].result.notes.push_back({{"in_doubt", Audience::instructor, Review::needed}, secret});
        student.open_reviews = {{"hanoi", secret}};
        const auto files = feedback_files(*two_task_assignment(), student);
        return files[0].content + files[1].content;
    };
    EXPECT_EQ(feedback(5, "AC AC", "one secret"), feedback(9, "AB AC BC CC", "another"));
    EXPECT_THAT(feedback(5, "AC", ""), HasSubstr("hidden case: crash"));
}

TEST(Pages, ARunFaultIsExplainedWithItsMessageOnce) {
    StudentResult student = student_with_moves("s", "");
    student.cases[0].result.run_fault = RunFault::compile_error;
    student.cases[0].result.run_message = "main.c:3: expected ';'";
    student.cases.push_back(student.cases[0]);
    for (const OutputFile& file : feedback_files(*two_task_assignment(), student)) {
        EXPECT_THAT(file.content, HasSubstr("he program did not compile"));
        EXPECT_THAT(file.content, HasSubstr("main.c:3"));
        EXPECT_EQ(file.content.find("main.c:3"), file.content.rfind("main.c:3"));
    }
}

TEST(Pages, AProgramsFaultIsAtALineOfItsOutput) {
    StudentResult student = student_with_moves("s", "AB AB");
    student.cases[0].result.from_program = true;
    for (const OutputFile& file : feedback_files(*two_task_assignment(), student)) {
        EXPECT_THAT(file.content, HasSubstr("output line 2"));
    }
}

TEST(Pages, AStudentsTextStaysText) {
    const std::string hostile = "</script><img src=x \"{{tasks}}\x1b[2J\xff";
    const Workspace work;
    work.write("file", hostile);
    StudentResult student = student_with_moves("s", "AB AB");
    Result& result = student.cases[0].result;
    student.id = student.name = result.file = result.run_message = result.fault->text = result.fault->message = hostile;
    result.read_as->wording = hostile;
    result.notes = {{left_out_note, hostile}};
    student.warnings = {hostile};
    student.comments = student.open_reviews = {{"", hostile}};
    student.files = {{{hostile, work.path("file"), hostile.size()}}};
    const ClassResults results{
        .assignment = two_task_assignment(), .students = {student, student}, .unassigned = {hostile}};
    const auto feedback = feedback_files(*results.assignment, student);
    for (const OutputFile& page :
         {feedback[0], instructor_files(*results.assignment, student, disk())[0], class_pages(results)[0]}) {
        EXPECT_THAT(page.content, HasSubstr("&lt;img src=x &quot;{{tasks}}\\x1b[2J")) << page.name;
        for (const char* raw : {"<img", "\x1b", "\xff"}) EXPECT_THAT(page.content, Not(HasSubstr(raw))) << page.name;
    }
    EXPECT_THAT(feedback[1].content + class_text(results, {}), Not(HasSubstr("\x1b")));
}

TEST(Pages, ALongLogMakesASmallPage) {
    MoveList moves = classic_moves(16);
    moves.insert(moves.begin() + 30'001, {{moves[30'000].to, moves[30'000].from}, moves[30'000]});
    moves.push_back({0, 1});
    StudentResult student = student_with_moves("s", "");
    student.cases = {case_with_moves(16, moves)};
    EXPECT_EQ(student.cases[0].result.replay.size(), 3U);
    EXPECT_LT(feedback_files(*two_task_assignment(), student)[0].content.size(), 30'000U);
}

TEST(Pages, TheInstructorSeesFilesAsTextWithinBounds) {
    const Workspace work;
    StudentResult student = student_with_moves("s", "AB");
    const std::vector<OutputFile> files{{"big.py", std::string(200'000, 'x')},
                                        {"essay.txt", std::string("\xff\xfeH\0i\0!\0", 8)},
                                        {"report.pdf", "%PDF-1.7"}};
    for (const OutputFile& file : files) {
        work.write(file.name, file.content);
        student.files.push_back({{file.name, work.path(file.name), file.content.size()}});
    }
    student.files.push_back({{"gone.c", work.path("gone.c"), 5}});
    const OutputFile page = instructor_files(*two_task_assignment(), student, disk()).at(0);
    EXPECT_EQ(page.name, "work/s.html");
    EXPECT_LT(page.content.size(), 150'000U);
    for (const char* text : {"shown file", "Hi!", "not a text file", "could not be read"})
        EXPECT_THAT(page.content, HasSubstr(text));
}

TEST(ClassSummary, GroupsIdenticalMistakesAndLeavesOutTheExcused) {
    ClassResults results{.assignment = two_task_assignment(),
                         .students = {student_with_moves("a", "AC AC"), student_with_moves("b", "AC AC BA CB CB"),
                                      student_with_moves("c", "AB AB"), student_with_moves("d", "AB AC BC"),
                                      student_with_moves("e", "AB AC BC"), student_with_moves("f", "AB AB")},
                         .unassigned = {"stray.txt: names no student"}};
    results.students[5].excused = true;
    results.students[0].open_reviews = {{"essay", "to mark"}};
    const std::vector<MistakeGroup> groups = identical_mistakes(results);
    ASSERT_EQ(groups.size(), 1U);
    EXPECT_THAT(groups[0].students, ::testing::ElementsAre(results.students.data(), &results.students[1]));
    EXPECT_THAT(score_spread(results).tenths, ::testing::ElementsAre(3, 0, 0, 0, 0, 2, 0, 0, 0, 0));
    EXPECT_THAT(class_text(results, {}),
                ::testing::EndsWith("Graded 6 students. Mean 21.3%, median 6.7%, from 0% to 50%.\n"
                                    "Commonest faults, by students: illegal: larger on smaller (4).\n"
                                    "Given to no student: stray.txt: names no student\n"));
    EXPECT_THAT(class_pages(results)[0].content, HasSubstr("<li>stray.txt: names no student</li>"));
}

TEST(VerdictTable, HasARowForEachSizeAndOneForRecordsWithNone) {
    VerdictTable table;
    table.add(case_with_moves(10, moves_from("BA")).result);
    table.add(case_with_moves(2, classic_moves(2)).result);
    table.add({.spec = "nonsense", .verdict = Verdict::unreadable});
    EXPECT_EQ(table.text({}),
              "spec    n  logs  solved  shortest  illegal  unreadable  mean score\n"
              "?       ?     1       0         0        0           1       0.000\n"
              "hanoi   2     1       1         1        0           0       1.000\n"
              "hanoi  10     1       0         0        1           0       0.000\n"
              "all           3       1         1        1           1       0.333\n"
              "Solved 1 of 3 (33.3%).\n");
}

}  // namespace
}  // namespace hanoi::testing
