#include <gtest/gtest.h>

#include "grader/spec/assignment.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

const std::string one_task = "tasks:\n  - spec: hanoi\n    n: [1, 2]\n    points: 10\n";

std::string assignment_fault(const std::string& yaml) {
    return error_from([&] { parse_assignment(yaml, "a.yaml"); });
}

std::string task_fault(const std::string& task) {
    return assignment_fault("tasks:\n  - {" + task + "}\n");
}

TEST(AssignmentFaults, File) {
    EXPECT_EQ(assignment_fault(one_task), "");
    EXPECT_EQ(assignment_fault(""), "a.yaml:1: the file is empty");
    EXPECT_EQ(assignment_fault("tasks: []\n"), R"(a.yaml:1: "tasks" is an empty list)");
    EXPECT_EQ(assignment_fault("version: 7\n" + one_task), "a.yaml:1: format version 7 is newer than hanoi-grader " +
                                                               std::string(grader_version()) +
                                                               ", which reads version 1; upgrade it");
    EXPECT_EQ(assignment_fault(one_task + "scorng: {}\n"),
              R"(a.yaml:5: unknown key "scorng"; did you mean "scoring"?)");
    EXPECT_EQ(assignment_fault(one_task + "    points: 5\n"), R"(a.yaml:5: the key "points" is repeated)");
    EXPECT_EQ(assignment_fault(one_task + "\tcall: f()\n"),
              "a.yaml:5: the line is indented with a tab; YAML takes only spaces");
    EXPECT_EQ(assignment_fault("rods: [A, B]\ndisks: []\n"),
              "a.yaml:2: this is a puzzle's spec, where an assignment is needed");
}

TEST(AssignmentFaults, Tasks) {
    EXPECT_EQ(task_fault("spec: hanoj, n: [1], points: 1"),
              R"(a.yaml:2: no built-in spec or file is named "hanoj"; did you mean "hanoi"?)");
    EXPECT_EQ(task_fault("spec: hanoi, n: [1], points: ten"),
              R"(a.yaml:2: "points" must be a number from 0 to 1000000, not "ten")");
    EXPECT_EQ(task_fault("spec: hanoi, n: [1]"), R"(a.yaml:2: the key "points" is missing)");
    EXPECT_EQ(task_fault("spec: hanoi, points: 1"), R"(a.yaml:2: the task needs at least one size under "n")");
    EXPECT_EQ(task_fault("spec: hanoi, n: [three], points: 1"),
              R"(a.yaml:2: "n" must be a whole number from 0 to 1024, not "three")");
    EXPECT_EQ(task_fault("spec: hanoi, n: [1, 2], hidden_n: [2], points: 1"), "a.yaml:2: n = 2 is repeated");
    EXPECT_EQ(task_fault("spec: exhanoi_1, n: [200], points: 1"),
              R"(a.yaml:2: exhanoi_1:5: for n = 200 the puzzle is past the limit "disks" of 1,024 disks)");
    EXPECT_EQ(task_fault("spec: hanoi, n: [1], points: 1, rods: [A, B]"),
              R"(a.yaml:2: "rods" needs 3 names, one for each rod of hanoi)");
    EXPECT_EQ(task_fault("spec: hanoi, n: [1], points: 1, strict: maybe"),
              R"(a.yaml:2: "strict" must be true or false, not "maybe")");
    EXPECT_EQ(task_fault("spec: hanoi, hidden_n: [1], points: 1, submit: moves"),
              R"(a.yaml:2: a task with "hidden_n" can only be graded from source)");
    EXPECT_EQ(task_fault("name: essay, manual: true, points: 1, n: [1]"), R"(a.yaml:2: a manual task takes no "n")");
    EXPECT_EQ(task_fault("name: a/b, spec: hanoi, n: [1], points: 1"),
              R"(a.yaml:2: "a/b" cannot be a task's name, since that is also the name of its logs)");
    EXPECT_EQ(assignment_fault(one_task + "  - {spec: hanoi, n: [3], points: 1}\n"),
              R"(a.yaml:5: two tasks are named "hanoi"; give one a "name" of its own)");
}

TEST(AssignmentFaults, CommonSlipsSayWhatToChange) {
    EXPECT_EQ(assignment_fault("title: Lab 3: Hanoi\n" + one_task),
              "a.yaml:1: this is not valid YAML: a value that holds a colon needs quotes round it");
    EXPECT_EQ(
        assignment_fault("```yaml\n" + one_task + "```\n"),
        "a.yaml:1: this is not valid YAML: take out the lines with ```, which came with the text where it was copied");
    EXPECT_EQ(assignment_fault(one_task + "late: {flat: 10%}\n"),
              R"(a.yaml:5: "flat" must be a number from 0 to 1, not "10%"; write 10% as 0.1)");
    EXPECT_EQ(task_fault("spec: hanoi, n: 1, 2, points: 1"),
              R"(a.yaml:2: unknown key "2"; a list needs brackets, as in [1, 2, 3])");
    EXPECT_EQ(task_fault("name: score, spec: hanoi, n: 1, points: 1"),
              R"(a.yaml:2: "score" cannot be a task's name, since grades.csv has that column already)");
}

TEST(AssignmentFaults, RangesOfSizes) {
    for (const std::string sizes : {"[1..3, 10]", "1, 2..3, 10"}) {
        const Assignment assignment = parse_assignment("tasks:\n- spec: hanoi\n  points: 1\n  n: " + sizes, "a.yaml");
        EXPECT_EQ(assignment.tasks[0].sizes, (std::vector{1, 2, 3, 10}));
    }
    EXPECT_EQ(task_fault("spec: hanoi, n: 3..1, points: 1"), R"(a.yaml:2: the range "3..1" is empty)");
    EXPECT_EQ(task_fault("spec: hanoi, n: [1..3, 2], points: 1"), "a.yaml:2: n = 2 is repeated");
    EXPECT_EQ(task_fault("spec: hanoi, n: 1..n, points: 1"),
              R"(a.yaml:2: "n" must be a whole number from 0 to 1024, not "n")");
}

TEST(AssignmentFaults, Policies) {
    EXPECT_EQ(assignment_fault(one_task + "scoring: {solved: 0.9}\n"),
              R"(a.yaml:5: "solved" (0.9) and "shortest" (0.2) must add up to 1)");
    EXPECT_EQ(assignment_fault(one_task + "scoring: {wrong_goal: 0.9}\n"),
              R"(a.yaml:5: "wrong_goal" (0.9) may not exceed "solved" (0.8))");
    EXPECT_EQ(assignment_fault(one_task + "scoring: {progress: nan}\n"),
              R"(a.yaml:5: "progress" must be a number from 0 to 1, not "nan")");
    EXPECT_EQ(assignment_fault(one_task + "limits: {memory_mb: lots}\n"),
              R"(a.yaml:5: "memory_mb" must be a whole number from 16 to 1048576, not "lots")");
    EXPECT_EQ(assignment_fault(one_task + "due: 2026-03-01T23:59:00\n"),
              R"(a.yaml:5: "due" must be a time with its zone, such as 2026-03-01T23:59:00+01:00 )"
              R"(or 2026-03-01 23:59 Europe/Berlin, not "2026-03-01T23:59:00")");
    EXPECT_EQ(assignment_fault(one_task + "due: 2026-03-01T23:59:00Z\nlate: {flat: 0.1, per_day: 0.1}\n"),
              R"(a.yaml:6: "late" takes either "flat" or "per_day")");
}

}  // namespace
}  // namespace hanoi::testing
