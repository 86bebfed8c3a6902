#include "grader/batch/marks.hpp"

#include <gmock/gmock.h>

#include <set>

#include "grader/batch/batch.hpp"
#include "grader/batch/fingerprint.hpp"
#include "grader/batch/student_names.hpp"
#include "grader/support/encoding.hpp"
#include "grader/support/text.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;

// One student with 40 of 80 automatic points, and a manual task of 20.
class Marks : public ::testing::Test {
protected:
    StudentResult mark(const std::string& rows = "") const {
        const Assignment assignment = parse_assignment(
            "due: 2026-03-01T23:59:00+01:00\nlate: " + late +
                "\ntasks: [{spec: hanoi, n: [2], points: 80}, {name: essay, manual: true, points: 20}]\n",
            "course.yaml");
        auto decisions =
            gather_decisions(parse_adjustments("student,task,points,extra,due,comment\n" + rows, "a.csv", assignment),
                             assignment, {.attempts = {{.id = "s"}}});
        StudentResult student{
            .id = "s", .provenance = provenance, .cases = {{.task = "hanoi", .result = {.n = 2, .score = 0.5}}}};
        student.cases[0].result.flag_for_review("in doubt");
        work_out_mark(student, assignment, decisions["s"], problems);
        return student;
    }

    std::string open_after(const std::string& rows) const {
        std::vector<std::string> tasks;
        for (const Remark& review : mark(rows).open_reviews)
            tasks.push_back(review.task.empty() ? "whole" : review.task);
        return join(tasks, " ");
    }

    double score_at(const char* time, const std::string& rows = "") {
        provenance.submitted_at = parse_timestamp(time);
        return mark(rows).score;
    }

    std::string late = "{per_day: 0.1, max_days: 3}";
    Provenance provenance;
    std::vector<std::string> problems;
};

TEST_F(Marks, TasksComeFirstThenLatenessThenTheWhole) {
    provenance.submitted_at = parse_timestamp("2026-03-03 09:15");
    const StudentResult student = mark("s,,,3\ns,hanoi,60,5\ns,essay,15\n");
    std::vector<std::string> steps;
    steps.reserve(student.steps.size());
    for (const ScoreStep& step : student.steps) steps.push_back(step.reason + " = " + decimal_text(step.score));
    EXPECT_THAT(
        steps, ElementsAre("hanoi: 60 of 80 given by the instructor, in place of 40 = 60", "hanoi: 5 points added = 65",
                           "essay: 15 of 20 given by the instructor = 80",
                           "2 days late (handed in 2026-03-03 09:15, due 2026-03-01 23:59 +01:00): 20% of 80 lost = 64",
                           "3 points added = 67"));
    EXPECT_EQ(student.automatic_score, 40);
    EXPECT_EQ(student.score, 67);
    EXPECT_EQ(mark("s,,90,-1\n").score, 89);
}

TEST_F(Marks, NothingFallsBelowZeroButAnExtraMayPassTheMaximum) {
    EXPECT_EQ(mark("s,hanoi,,-50\ns,essay,10\n").score, 10);
    EXPECT_EQ(mark("s,,,-50\n").score, 0);
    EXPECT_EQ(mark("s,,100,5\n").score, 105);
}

TEST_F(Marks, AnExcusedTaskLeavesTheMaximum) {
    const StudentResult student = mark("s,hanoi,excused\ns,essay,10\n");
    EXPECT_EQ(mark_text(student), "10");
    EXPECT_EQ(student.max_score, 20);
    EXPECT_EQ(mark_text(mark("s,,Excused\n")), "excused");
    EXPECT_EQ(mark_text(mark("s,hanoi,EX\ns,essay,excused\n")), "excused");
}

TEST_F(Marks, EachDayBegunCountsInTheZoneOfDue) {
    EXPECT_EQ(score_at("2026-03-01 23:59:00"), 40);
    EXPECT_EQ(score_at("2026-03-01 23:59:01"), 36);
    EXPECT_EQ(score_at("2026-03-01T23:00Z"), 36);
    EXPECT_EQ(score_at("2026-03-02T00:30+02:00"), 40);
    EXPECT_EQ(score_at("2026-03-02 23:59:00"), 36);
    EXPECT_EQ(score_at("2026-03-04 23:59:00"), 28);
    EXPECT_EQ(score_at("2026-03-04 23:59:01"), 0);
    late = "{per_day: 0.4}";
    EXPECT_EQ(score_at("2026-03-09 12:00"), 0);
    late = "{flat: 0.25}";
    EXPECT_EQ(score_at("2026-04-09 12:00"), 30);
}

TEST_F(Marks, AnExtensionMovesTheDeadlineOnlyLater) {
    EXPECT_EQ(score_at("2026-03-06 20:00", "s,,,,2026-03-06\n"), 40);
    EXPECT_EQ(score_at("2026-03-06 20:00", "s,,,,2026-03-05\n"), 36);
    EXPECT_EQ(score_at("2026-03-01 20:00", "s,,,,2026-02-20\n"), 40);
}

TEST_F(Marks, AFlagIsEnoughForAFlatPenaltyOnly) {
    provenance.marked_late = true;
    EXPECT_EQ(mark().score, 40);
    EXPECT_EQ(open_after(""), "hanoi essay whole");
    EXPECT_EQ(open_after("s,,,-4\n"), "hanoi essay");
    EXPECT_EQ(open_after("s,,,,2026-03-05\n"), "hanoi essay");
    late = "{flat: 0.25}";
    EXPECT_EQ(mark().score, 30);
    EXPECT_EQ(open_after(""), "hanoi essay");
    EXPECT_EQ(mark("s,,,,2026-03-05\n").score, 40);
}

TEST_F(Marks, ARowSettlesOnlyWhatItCovers) {
    problems = {"an archive would not open"};
    EXPECT_EQ(open_after("s,hanoi\ns,essay\ns\n"), "hanoi essay whole");
    EXPECT_EQ(open_after("s,,,,2026-03-05,Get well soon\n"), "hanoi essay whole");
    EXPECT_EQ(open_after("s,essay,,2,,Nearly\n"), "hanoi essay whole");
    EXPECT_EQ(open_after("s,hanoi,,0\n"), "essay whole");
    EXPECT_EQ(open_after("s,hanoi,,,,Checked\ns,essay,0\n"), "whole");
    EXPECT_EQ(open_after("s,,,1\n"), "hanoi essay");
    EXPECT_EQ(open_after("s,,55\n"), "");
    EXPECT_EQ(open_after("s,,excused\n"), "");
    EXPECT_TRUE(mark().cases[0].result.needs_review);
    EXPECT_FALSE(mark("s,hanoi,40\n").cases[0].result.needs_review);
}

class GradeClass : public ::testing::Test {
protected:
    void hand_in(const std::string& id, const char* time, const std::string& log) {
        const std::string name = std::to_string(handed_in.attempts.size());
        work.write(name, log);
        handed_in.attempts.push_back({.id = id,
                                      .provenance = {.submitted_at = parse_timestamp(time)},
                                      .files = {{"hanoi_2.txt", work.path(name), log.size()}}});
    }

    GradedClass grade(const std::string& adjustments = "student") {
        options.adjustments = parse_adjustments(adjustments, "a.csv", *assignment);
        return grade_class(assignment, handed_in, options);
    }

    // Grades again after a run that gave the only student `result`.
    ReuseCounts regrade_after(const Result& result, std::string_view version = grader_version()) {
        options.reusable = nullptr;
        const ClassResults first = grade().results;
        const auto cases_of = [&](const Task& task, const Casebook&) {
            return std::vector<CaseResult>{{.task = task.name, .result = result}};
        };
        earlier = {std::string(version), first.task_fingerprints, {{"s", {first.students[0], cases_of}}}};
        options.reusable = &earlier;
        return grade().reuse;
    }

    const std::string solution = log_of(classic_moves(2));
    std::shared_ptr<const Assignment> assignment = std::make_shared<Assignment>(parse_assignment(
        "due: 2026-03-01T23:59:00+01:00\nlate: {per_day: 0.1}\ntasks: [{spec: hanoi, n: [2], points: 100}]\n",
        "course.yaml"));
    Workspace work;
    HandedIn handed_in;
    EarlierResults earlier;
    BatchOptions options;
};

TEST_F(GradeClass, TakesTheAttemptThatTheRuleNames) {
    hand_in("s", "2026-03-01 10:00", "");
    hand_in("s", "2026-03-01 20:00", log_of(classic_moves(2, 0, 1)));
    hand_in("s", "2026-03-02 10:00", solution);
    hand_in("t", "2026-03-03 10:00", solution);
    const auto scores = [&](const std::string& adjustments) {
        const ClassResults results = grade(adjustments).results;
        return std::pair(results.students[0].score, results.students[1].score);
    };
    EXPECT_EQ(scores("student"), std::pair(90.0, 80.0));
    options.attempt = AttemptRule::on_time;
    EXPECT_EQ(scores("student"), std::pair(50.0, 80.0));
    EXPECT_EQ(scores("student,due\ns,2026-03-02\n"), std::pair(100.0, 80.0));
}

TEST_F(GradeClass, TheAdjustFileCanGiveATimeThatTheDownloadLacks) {
    hand_in("s", "", solution);
    EXPECT_EQ(grade().results.students[0].score, 100);
    EXPECT_EQ(grade("student,submitted\ns,2026-03-04T08:00\n").results.students[0].score, 70);
}

TEST_F(GradeClass, AnAbsentStudentJoinsTheClassOnlyWithAMark) {
    hand_in("s", "", solution);
    const ClassResults results =
        grade("student,points,due,absent\nill,excused,,yes\nwaiting,,2026-03-09,yes\n").results;
    EXPECT_THAT(results.students, ElementsAre(Field(&StudentResult::id, "ill"), Field(&StudentResult::id, "s")));
    EXPECT_TRUE(results.students[0].excused);
    EXPECT_THAT(error_from([&] { grade("student,points\nill,excused\n"); }),
                HasSubstr(R"(write yes in a column "absent")"));
}

TEST_F(GradeClass, ReusesNothingOfAnotherVersionOrOfAFaultyMachine) {
    hand_in("s", "", solution);
    EXPECT_EQ(regrade_after({}).reused, 1U);
    EXPECT_EQ(regrade_after({}, "0.0.1").reused, 0U);
    EXPECT_EQ(regrade_after({.review_reasons = {"the sandbox did not start"}}).reused, 0U);
}

TEST_F(GradeClass, ReusedTimeoutsAreCountedAndCanBeRetried) {
    hand_in("s", "", solution);
    EXPECT_EQ(regrade_after({.run_fault = RunFault::timeout}).reused_timeouts, 1U);
    options.retry_timeouts = true;
    EXPECT_EQ(regrade_after({.run_fault = RunFault::timeout}).reused, 0U);
    EXPECT_EQ(regrade_after({.run_fault = RunFault::crash}).reused, 1U);
}

TEST(TaskFingerprint, ChangesWithAllButPointsAndDeadlines) {
    const Workspace work;
    const auto fingerprint = [&](const std::string& keys, const std::string& top = "",
                                 const std::string& settings = "") {
        const Assignment assignment =
            parse_assignment(top + "\ntasks: [{spec: own.yaml, " + keys + "}]", "a.yaml", work.path());
        return task_fingerprint(assignment, assignment.tasks[0], settings);
    };
    work.write("own.yaml", "rods: [A, B, C]\ndisks: [{sizes: 1..n, start: A, goal: C}]\n");
    work.write("ours_2.txt", "one");
    const std::string usual = "n: [2], points: 10";
    EXPECT_EQ(fingerprint(usual),
              fingerprint("n: [2], points: 20", "title: New\ndue: 2026-03-01T23:59Z\nlate: {flat: 0.1}"));

    std::vector<std::string> all{fingerprint(usual), fingerprint("n: [3], points: 10"),
                                 fingerprint(usual, "", "another compiler")};
    for (const char* key : {"name: other", "hidden_n: [5]", "rods: [A, C, B]", "any_target: true",
                            "pattern: '{from}{to}'", "strict: true", "ignore_disks: true", "submit: moves", "call: f()",
                            "stdin: x", "scoring: {progress: 0}", "reference: 'ours_{n}.txt'"}) {
        all.push_back(fingerprint(usual + ", " + key));
    }
    for (const char* top : {"limits: {cpu_seconds: 1}", "limits: {memory_mb: 64}", "limits: {moves: 9}"})
        all.push_back(fingerprint(usual, top));
    work.write("ours_2.txt", "two");
    all.push_back(fingerprint(usual + ", reference: 'ours_{n}.txt'"));
    work.write("own.yaml", "rods: [A, B, C]\ndisks: [{sizes: 1..n, start: A, goal: B}]\n");
    all.push_back(fingerprint(usual));
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), all.size());
}

TEST(PageNames, APlainIdIsKept) {
    const std::vector<std::string> ids{"s01",           "sample.01",       "Sample Student 1",
                                       "s@example.org", "\u00e9l\u00e8ve", "\u5b66\u751f"};
    EXPECT_EQ(page_names_for(ids), ids);
}

TEST(PageNames, NoneLeavesTheFolderOrMeetsAnother) {
    std::vector<std::string> ids{"",
                                 ".",
                                 "..",
                                 "../x",
                                 "/x",
                                 "a/b",
                                 "a_b",
                                 "a\\b",
                                 "a:b",
                                 "twin",
                                 "Twin",
                                 "twin.",
                                 "twin ",
                                 "\u00e9",
                                 "e\u0301",
                                 "\xff",
                                 "\xfe",
                                 "NUL",
                                 "com1.x",
                                 "-rf",
                                 "a\nb",
                                 "a\u202eb",
                                 "a#b",
                                 std::string(300, 'x'),
                                 std::string(301, 'x'),
                                 std::string(1, '\0')};
    ids.push_back(page_names_for({"a/b"}).front());
    std::set<std::string> seen;
    for (const std::string& name : page_names_for(ids)) {
        EXPECT_TRUE(seen.insert(loose_form(name)).second) << name;
        EXPECT_TRUE(!name.empty() && name.size() < 130 && is_utf8(name) && printable(name) == name) << name;
        EXPECT_EQ(name.find_first_of("/\\:#"), std::string::npos) << name;
        EXPECT_THAT(name, ::testing::Not(::testing::ContainsRegex("^[-. ]|[. ]$|^NUL|^com1")));
    }
}

}  // namespace
}  // namespace hanoi::testing
