#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "grader/support/text.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

class Check : public ::testing::Test {
protected:
    std::vector<nlohmann::json> results(const std::string& command, const std::string& input = "") {
        last = workspace.shell(command + " --format json", input);
        std::vector<nlohmann::json> parsed;
        for (const std::string_view line : split(last.output, '\n')) {
            if (!line.empty()) parsed.push_back(nlohmann::json::parse(line));
        }
        return parsed;
    }

    // "solved/3 illegal/2": each result's verdict and n.
    std::string verdicts(const std::string& arguments, const std::string& input = "") {
        std::vector<std::string> parts;
        for (const nlohmann::json& result : results("hanoi-grader check " + arguments, input)) {
            parts.push_back(result["verdict"].get<std::string>() + "/" + result["n"].dump());
        }
        return join(parts, " ");
    }

    Workspace workspace;
    Outcome last;
};

TEST_F(Check, ExitsByTheWorstVerdict) {
    EXPECT_EQ(workspace.run("check hanoi -n 1", "A -> C\n").status, 0);
    EXPECT_EQ(workspace.run("check hanoi -n 0").status, 0);
    EXPECT_EQ(workspace.run("check hanoi -n 1", "A -> B\n").status, 1);
    EXPECT_EQ(workspace.run("check hanoi -n 1 --any-target", "A -> B\n").status, 0);
    EXPECT_EQ(workspace.run("check hanoi -n 1", "A -> B\nB -> C\n").status, 0);
    EXPECT_EQ(workspace.run("check hanoi -n 1 --require-shortest", "A -> B\nB -> C\n").status, 1);
    EXPECT_EQ(workspace.run("check hanoi -n 1", "foo -> bar\n").status, 2);
}

TEST_F(Check, ABadCallGetsOneMessageAndTheNearestName) {
    workspace.write("moves.txt", "");
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"check hanoi move.txt -n 1",
              R"(cannot open move.txt: No such file or directory; did you mean "moves.txt"?)"},
             {"check hanio -n 1", R"(no built-in spec or file is named "hanio"; did you mean "hanoi"?)"},
             {"check hanoi --stirct", R"(check has no option "--stirct"; did you mean "--strict"?)"},
             {"check hanoi -n three", R"(-n must be a whole number from 0 up, not "three")"},
             {"check hanoi --rods A,B", "--rods gives 2 names, but hanoi has 3 rods: A, B, C"},
             {"check hanoi --rods --strict", "--rods needs a value: --rods X,Y,Z"},
             {"check hanoi --keep id", "--keep needs --text-field"}}) {
        const Outcome outcome = workspace.run(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.errors, "hanoi-grader: " + message + "\n");
    }
}

TEST_F(Check, AssumesNFromTheHeaderElseFromTheDisksTouched) {
    EXPECT_EQ(verdicts("hanoi", "for 3 disks\nA B\nA C\nB C\n"), "incomplete/3");
    EXPECT_EQ(verdicts("hanoi", "for 1 disks\nA C\nfor 2 disks\nA B\nA C\nB C\n"), "solved/1 solved/2");
    EXPECT_EQ(verdicts("hanoi", ""), "no_moves/null");
    const nlohmann::json piped = results("hanoi-grader solve exhanoi_3 -n 6 | hanoi-grader check exhanoi_3").at(0);
    EXPECT_EQ(piped["n"], 6);
    EXPECT_EQ(piped["verdict"], "solved");
    EXPECT_EQ(piped["needs_review"], true);
}

TEST_F(Check, AListThatBreaksOffNeverPasses) {
    EXPECT_EQ(verdicts("hanoi -n 2", "[[1,0,1],[2,0,1],[1,"), "illegal/2");
    EXPECT_EQ(verdicts("hanoi -n 2", "[[1,0,1],[2,0,2],[1,"), "incomplete/2");
    EXPECT_EQ(verdicts("hanoi -n 2", "[[1,0,1],[2,0,2],[1,1,2],[1,"), "unreadable/2");
}

TEST_F(Check, ABadRecordOfADataSetStopsNothing) {
    workspace.write("set.jsonl", R"({"id": 1, "n": 1, "reply": {"text": "A -> C"}}
{"id": 2, "n": 1, "reply":
{"id": "x", "n": "2", "reply": {"text": [[1,0,1],[2,0,1]]}}
{"id": 4, "reply": {"text": "A -> C"}}
)");
    const std::string call = "hanoi set.jsonl --text-field reply.text --n-field n --keep id";
    EXPECT_EQ(verdicts(call), "solved/1 unreadable/null illegal/2 unreadable/null");
    EXPECT_EQ(results("hanoi-grader check " + call).at(2)["record"], (nlohmann::json{{"line", 3}, {"id", "x"}}));
}

TEST_F(Check, ReadsDataSetsAsArraysAndAsCsv) {
    const std::string options = "hanoi --text-field log --n-field n --spec-field spec";
    EXPECT_EQ(verdicts(options,
                       R"([{"n": 1, "spec": "hanoi", "log": "A C"}, 7, {"n": 1, "spec": "linear_3", "log": "A C"}])"),
              "solved/1 unreadable/null illegal/1");
    EXPECT_EQ(verdicts(options, "n;spec;log\r\n2;hanoi;\"A B\nA C\nB C\"\r\n1;hanoi;\r\n"), "solved/2 no_moves/1");
    EXPECT_EQ(verdicts(options, "n,spec,logs\n"), "");
    EXPECT_EQ(last.errors, "hanoi-grader: -:1: the header has no column \"log\"; did you mean \"logs\"?\n");
}

TEST_F(Check, NamesTheLineOfAFaultDeepInALog) {
    workspace.shell(
        "{ echo Title; hanoi-grader solve hanoi -n 24 | head -n 16000000; echo 'B -> B'; echo 'A -> C'; } > long.txt");
    for (const char* command :
         {"hanoi-grader check hanoi long.txt -n 24", "cat long.txt | hanoi-grader check hanoi -n 24"}) {
        const nlohmann::json fault = results(command).at(0)["fault"];
        EXPECT_EQ(fault["move"], 16'000'001);
        EXPECT_EQ(fault["line"], 16'000'002);
        EXPECT_EQ(fault["text"], "B -> B");
    }
}

TEST_F(Check, EndsSoonOnEndlessTextWithoutMoves) {
    EXPECT_THAT(workspace.shell("yes '' | hanoi-grader check hanoi -n 3").output,
                ::testing::HasSubstr("\"text before the first move\""));
    EXPECT_THAT(
        workspace.shell("{ yes 'A -> C' | head -n 9; tr '\\0' x < /dev/zero; } | hanoi-grader check hanoi -n 3").output,
        ::testing::HasSubstr("\"line length\""));
}

TEST_F(Check, TheSampleClassShowsEveryVerdict) {
    std::set<std::string> seen;
    const auto graded = results("hanoi-grader grade extended_hanoi $SOURCE/samples/class");
    for (const nlohmann::json& student : graded.at(0)["students"]) {
        for (const nlohmann::json& result : student["cases"]) seen.insert(result["verdict"].get<std::string>());
    }
    EXPECT_THAT(seen, ::testing::UnorderedElementsAre("solved", "illegal", "wrong_goal", "incomplete", "no_moves",
                                                      "unreadable", "missing"));
}

TEST_F(Check, GradeFindsLogsAsPeopleNameThem) {
    workspace.write("two.yaml", "tasks: [{spec: hanoi, n: [1, 2], points: 2}]");
    workspace.write("class/a/logs/Hanoi-1.TXT", "A C\n");
    workspace.write("class/a/hanoi_2.txt.txt", "A B\nA C\nB C\n");
    workspace.write("class/b/output.txt", "for 1 disks\nA C\nfor 2 disks\nA B\nA C\nB C\n");
    workspace.write("class/b/README.md", "My answer");
    workspace.write("class/c/hanoi_1.txt", "A C\n");
    workspace.write("class/c/hanio_2.txt", "A B\nA C\nB C\n");
    const nlohmann::json students = results("hanoi-grader grade two.yaml class").at(0)["students"];
    EXPECT_EQ(students[0]["score"], 2);
    EXPECT_EQ(students[1]["score"], 2);
    EXPECT_EQ(students[2]["cases"][1]["verdict"], "missing");
    EXPECT_EQ(students[2]["cases"][1]["needs_review"], true);
}

}  // namespace
}  // namespace hanoi::testing
