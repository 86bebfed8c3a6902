#include <gmock/gmock.h>

#include "grader/support/text.hpp"
#include "tests/runner/graded_class.hpp"

namespace hanoi::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// What is tested here does not depend on the kind of sandbox, so it also runs on a machine that offers none.
GradedPrograms graded_anywhere(const Workspace& space, const std::string& operands) {
    static const bool refused = [] {
        const Workspace trial;
        trial.write("main.py", "");
        trial.write("task.yaml", "tasks: [{spec: hanoi, n: 1, points: 1}]");
        return trial.run("grade task.yaml main.py --single").errors.find("cannot confine") != std::string::npos;
    }();
    return graded_by(space, "hanoi-grader grade " + operands + (refused ? " --no-sandbox" : ""));
}

void expect_full_marks(const GradedPrograms& graded, std::initializer_list<const char*> students) {
    for (const char* student : students) {
        for (const GradedRun& run : graded.students.at(student)) {
            EXPECT_EQ(run.score, 1) << student << ": " << run.message << run.remarks;
            EXPECT_FALSE(run.needs_review) << student << ": " << run.remarks;
        }
    }
}

TEST(SamplePrograms, Classic) {
    const GradedPrograms graded = graded_anywhere({}, "classic $SOURCE/samples/programs/classic");
    expect_full_marks(graded, {"c-right", "cpp-right", "javascript-right", "python-right"});
    EXPECT_EQ(graded.students.at("cpp-swapped-rods")[1].verdict, "illegal");
    EXPECT_EQ(graded.first("c-no-base-case").run_fault, "crash");
    EXPECT_EQ(graded.first("cpp-compile-error").run_fault, "compile_error");
    EXPECT_THAT(graded.first("cpp-compile-error").message, HasSubstr("\nhanoi.cpp:5:"));
    EXPECT_THAT(graded.first("python-index-error").message, HasSubstr("IndexError"));
}

TEST(SamplePrograms, ClassicTester) {
    const GradedPrograms graded = graded_anywhere({}, "classic_tester $SOURCE/samples/programs/classic_tester");
    expect_full_marks(graded, {"java-right", "java-pasted-and-prompting"});
    EXPECT_THAT(graded.first("java-pasted-and-prompting").remarks, HasSubstr("then ended with an error"));
    for (const GradedRun& run : graded.students.at("java-ends-on-b")) EXPECT_EQ(run.verdict, "wrong_goal");
}

TEST(OneDisk, IsReadByTheWordingOfTheLargerSizes) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: [1, 3], points: 2}]");
    space.write("class/commented/main.py", replace_all(python_solution, "print(a", "print('#', a"));
    EXPECT_EQ(graded_anywhere(space, "task.yaml class").first("commented").score, 1);
}

TEST(OneDisk, ANumberThatEverySizePrintsIsNoMove) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: [1, 3], points: 2}]");
    space.write("class/count/main.py", "print(13)");
    EXPECT_EQ(graded_anywhere(space, "task.yaml class").first("count").verdict, "no_moves");
}

TEST(Arguments, AProgramThatOnlyFailsWithoutOneIsToldSo) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: [1, 2], points: 2}]");
    space.write("class/usage/main.c", "int main(int count, char** words) { return count != 2; }");
    space.write("class/title/main.py", "print('Moving', input(), 'disks from A to C by way of B')");
    const GradedPrograms graded = graded_anywhere(space, "task.yaml class");
    EXPECT_THAT(graded.first("usage").remarks, HasSubstr("reads_arguments"));
    EXPECT_THAT(graded.first("title").remarks, Not(HasSubstr("reads_arguments")));
}

TEST(StackOverflow, CostsTheSameInEachLanguage) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: 1, points: 1}]");
    space.write("class/python/main.py", "def f(n): f(n - 1)\nprint('A -> C')\nf(1)\n");
    space.write("class/javascript/main.js", "function f(n) { f(n - 1); }\nconsole.log('A -> C');\nf(1);\n");
    space.write(
        "class/c/main.c",
        "#include <stdio.h>\nvoid f(long n) { if (n == 1) puts(\"A -> C\"); f(n - 1); }\nint main() { f(1); }\n");
    const GradedPrograms graded = graded_anywhere(space, "task.yaml class");
    for (const char* student : {"python", "javascript", "c"}) {
        EXPECT_EQ(graded.first(student).run_fault, "crash") << student;
        EXPECT_EQ(graded.first(student).score, 0.4) << student;
    }
}

TEST(SamplePrograms, ExtendedHanoi) {
    const GradedPrograms graded = graded_anywhere({}, "extended_hanoi $SOURCE/samples/programs/extended_hanoi");
    expect_full_marks(graded, {"right-beside-starter"});
    EXPECT_THAT(graded.first("right-beside-starter").remarks, HasSubstr("page/script.js was graded"));
    for (const GradedRun& run : graded.students.at("untouched-starter")) {
        EXPECT_EQ(run.verdict + run.run_fault, "no_moves");
        EXPECT_THAT(run.remarks, HasSubstr("empty_function"));
    }
    const std::vector<GradedRun>& mixed = graded.students.at("n-as-text");
    EXPECT_EQ(mixed[4].run_fault, "missing_function");
    EXPECT_EQ(mixed[7].score, 0);
    EXPECT_TRUE(mixed[7].needs_review);
    EXPECT_THAT(mixed[7].remarks, HasSubstr("n_as_text"));
    EXPECT_THAT(mixed[11].remarks, Not(HasSubstr("n_as_text")));
}

TEST(Calls, ReadMovesAsThePageWould) {
    const Workspace space;
    space.write("task.yaml", "limits: {moves: 100}\ntasks:\n- {spec: hanoi, n: 1, points: 1, call: 'go({n})'}");
    const auto script = [&](const std::string& student, const std::string& body) {
        space.write("class/" + student + "/script.js", "let moves = [];\n" + body);
    };
    script("reassigns", "const go = () => { console.log('A -> B'); alert('to do'); moves = [['A', 'C']]; };");
    script("takes-back", "function go() { moves.push(['A', 'B']); moves.pop(); moves.push('AC'); }");
    script("waits", "async function go() { await new Promise((done) => setTimeout(done, 9e9)); moves.push('AC'); }");
    script("newer-syntax", "function go(n) { moves.push(n?.pair ?? 'AC'); }");
    script("tries-itself", "function go() { moves.push(['A', 'C']); }\ngo();");
    script("two-scripts", "function go() { moves.push(pair); }");
    space.write("class/two-scripts/helper.js", "const pair = ['A', 'C'];");
    space.write("class/two-scripts/index.html", "<script src='helper.js'></script><script src='script.js'></script>");
    space.write("class/inline/index.html", "<script>let moves = []; function go() { moves.push('AC'); }</script>");
    script("no-rod", "function go() { moves.push(['A'], ['A', 'C']); }");
    script("numbers", "function go() { moves.push([1, 3]); }");
    script("smuggles", "function go() { moves.push(['A', 'B\\nB -> C']); }");
    script("endless", "function go() { for (;;) moves.push('AB', 'BA'); }");
    script("throws", "function go() { moves.push('AB'); undefined.size; }");
    script("misspelt", "function Go() {}");
    script("unparsed", "function go( {");

    const GradedPrograms graded = graded_anywhere(space, "task.yaml class");
    expect_full_marks(graded,
                      {"reassigns", "takes-back", "waits", "newer-syntax", "tries-itself", "two-scripts", "inline"});
    for (const char* student : {"no-rod", "numbers", "smuggles"}) {
        EXPECT_EQ(graded.first(student).verdict, "illegal") << student << ": " << graded.first(student).remarks;
    }
    EXPECT_EQ(graded.first("endless").run_fault, "output_limit");
    EXPECT_EQ(graded.first("endless").moves, 101);
    EXPECT_EQ(graded.first("throws").run_fault, "crash");
    EXPECT_EQ(graded.first("throws").moves, 1);
    EXPECT_THAT(graded.first("throws").message, HasSubstr("script.js:2"));
    EXPECT_EQ(graded.first("misspelt").run_fault, "missing_function");
    EXPECT_THAT(graded.first("misspelt").message, HasSubstr("It has Go"));
    EXPECT_EQ(graded.first("unparsed").run_fault, "compile_error");
}

TEST(RunFaults, MovesBeforeAFaultAreJudgedAlikeAtAnyNumberOfJobs) {
    const Workspace space;
    space.write("task.yaml", "limits: {moves: 5}\ntasks: [{spec: hanoi, n: 2, points: 1}]");
    const std::string opening =
        "#include <stdio.h>\n#include <signal.h>\nint main() { printf(\"Move from A to B\\nMove from A to C\\n";
    space.write("class/half-a-line/main.c", opening + "Move from B to\"); raise(SIGSEGV); }");
    space.write("class/solved-then-signal/main.c", opening + "Move from B to C\"); raise(SIGSEGV); }");
    space.write("class/solved-then-status/main.c", opening + "Move from B to C\"); return 3; }");
    space.write("class/unlinked/main.c", "int absent(void); int main() { return absent(); }");
    space.write("class/too-long/main.py", std::string("print('A -> B\\nB -> A\\n' * 2)") + python_solution);
    space.write("class/one-endless-line/main.py", "for _ in range(10**6): print('A -> B, B -> A', end=', ')");
    space.write("class/unparsed/main.py", "def solve(:");

    const GradedPrograms graded = graded_anywhere(space, "task.yaml class --jobs 1");
    EXPECT_EQ(graded.first("half-a-line").verdict, "incomplete");
    EXPECT_EQ(graded.first("half-a-line").moves, 2);
    EXPECT_EQ(graded.first("solved-then-signal").run_fault, "crash");
    EXPECT_EQ(graded.first("solved-then-signal").score, 0.4);
    expect_full_marks(graded, {"solved-then-status"});
    EXPECT_EQ(graded.first("too-long").run_fault, "output_limit");
    EXPECT_EQ(graded.first("one-endless-line").run_fault, "output_limit");
    EXPECT_THAT(graded.first("one-endless-line").verdict, Not("unreadable"));
    EXPECT_EQ(graded.first("unparsed").run_fault, "compile_error");
    EXPECT_THAT(graded.first("unlinked").message, HasSubstr("undefined reference"));
    EXPECT_EQ(graded.json, graded_anywhere(space, "task.yaml class --jobs 7").json);
}

TEST(FullPipe, AScriptThatExitsAtOnceLosesNoMove) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: 17, points: 1}]");
    space.write("class/exits/main.js", R"(
        const solve = (n, a, b, c) => n ? `${solve(n - 1, a, c, b)}Disk ${n}: ${a} -> ${c}\n${solve(n - 1, b, a, c)}` : "";
        console.log(solve(17, "A", "B", "C"));
        process.exit(0);)");
    expect_full_marks(graded_anywhere(space, "task.yaml class"), {"exits"});
}

TEST(SharedHeader, ChangesNeitherAMarkNorAMessage) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: 1, points: 1}]");
    // The first six students' builds bring the header about, so only the last three can have it.
    for (const std::string turn : {"a", "b", "c"}) {
        space.write("class/" + turn + "-broken/main.cpp", "#include <iostream>\nint main() { std::cout << moves; }");
        space.write("class/" + turn + "-right/main.cpp", "#include <iostream>\nint main() { std::cout << \"A C\"; }");
        space.write("class/" + turn + "-setting/main.cpp", R"(#define _GLIBCXX_ASSERTIONS
            #include <iostream>
            int main() { std::string text; text.front(); std::cout << "A C"; })");
    }
    const GradedPrograms graded = graded_anywhere(space, "task.yaml class --jobs 1 --no-mend");
    EXPECT_EQ(graded.first("c-right").score, 1);
    EXPECT_EQ(graded.first("c-setting").run_fault, "crash");
    EXPECT_EQ(graded.first("c-broken").run_fault, "compile_error");
    EXPECT_EQ(graded.first("c-broken").message, graded.first("a-broken").message);
}

TEST(Submit, NeitherAPastedLogNorAMemorisedAnswerPays) {
    const Workspace space;
    space.write("task.yaml", R"(tasks:
      - {name: either, spec: hanoi, n: 1, points: 1}
      - {name: logs, spec: hanoi, n: 1, points: 1, submit: moves}
      - {name: secret, spec: hanoi, n: 1, hidden_n: 2, points: 1})");
    for (const std::string task : {"either", "logs", "secret"}) {
        space.write("class/pasted/" + task + ".txt", "A -> C\n");
        space.write("class/both/" + task + ".txt", "A -> C\n");
    }
    space.write("class/both/main.py", "print('A -> B')");
    space.write("class/memorised/main.py", "print('A -> C')");
    const GradedPrograms graded = graded_anywhere(space, "task.yaml class");
    const auto verdicts = [&](const std::string& student) {
        std::string all;
        for (const GradedRun& run : graded.students.at(student)) all += run.verdict + (run.needs_review ? "! " : " ");
        return all;
    };
    EXPECT_EQ(verdicts("pasted"), "solved solved missing! missing ");
    EXPECT_EQ(verdicts("both"), "wrong_goal! solved wrong_goal incomplete ");
    EXPECT_EQ(verdicts("memorised"), "solved missing solved incomplete ");
    EXPECT_THAT(graded.students.at("pasted")[2].remarks, HasSubstr("Move files do not count"));
}

TEST(SeveralPrograms, AStarterIsPassedOverButABetterGuessIsOnlyFlagged) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: 1, points: 1}]");
    space.write("class/starter/main.py", "print('Write your program here')");
    space.write("class/starter/mine.py", python_solution);
    space.write("class/guesses/main.py", "print('A -> B')");
    space.write("class/guesses/other.py", "print('A -> C')");
    space.write("class/broken/main.py", "def (");
    space.write("class/broken/old/main.py", python_solution);
    const GradedPrograms graded = graded_anywhere(space, "task.yaml class");
    expect_full_marks(graded, {"starter"});
    EXPECT_THAT(graded.first("starter").remarks, HasSubstr("Passed over: main.py (it makes no moves)"));
    EXPECT_EQ(graded.first("guesses").file, "main.py");
    EXPECT_THAT(graded.first("guesses").remarks, HasSubstr("other.py, which was not graded, would score more"));
    EXPECT_EQ(graded.first("broken").file, "old/main.py");
    EXPECT_TRUE(graded.first("broken").needs_review);
}

TEST(Languages, AnOlderStyleAndALaterStandardBothBuild) {
    const Workspace space;
    space.write("task.yaml", "tasks: [{spec: hanoi, n: 1, points: 1}]");
    space.write("class/older/main.c", "main() { move(); return 0; }\nmove() { puts(\"A -> C\"); }\n");
    // std::string::contains came with C++23.
    space.write("class/later/main.cpp",
                "#include <cstdio>\n#include <string>\n"
                "int main() { if (std::string(\"AC\").contains('C')) std::puts(\"A -> C\"); }\n");
    expect_full_marks(graded_anywhere(space, "task.yaml class"), {"older", "later"});
}

TEST(Languages, AnAssignmentAddsOneAndChangesAnothersFlags) {
    const Workspace space;
    space.write("task.yaml", R"(
languages:
  shell: {extensions: .sh, run: "sh {main}"}
  c: {flags: [-DTARGET="C"]}
tasks: [{spec: hanoi, n: 1, points: 1, stdin: "A {n}\n", languages: [shell, c]}])");
    space.write("class/shell/go.sh", R"sh(read from n; [ "$n" = 1 ] && echo "$from -> $(cat target.txt)")sh");
    space.write("class/shell/target.txt", "C");
    space.write("class/flags/main.c", "#include <stdio.h>\nint main() { puts(\"A -> \" TARGET); }");
    space.write("class/python/main.py", "print('A -> C')");
    const GradedPrograms graded = graded_anywhere(space, "task.yaml class");
    expect_full_marks(graded, {"shell", "flags"});
    EXPECT_EQ(graded.first("python").verdict, "missing");
    EXPECT_THAT(graded.first("python").remarks, HasSubstr("takes source in shell, C."));
}

}  // namespace
}  // namespace hanoi::testing
