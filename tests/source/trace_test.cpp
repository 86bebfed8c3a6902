#include <gmock/gmock.h>

#include "grader/source/trace/edits.hpp"
#include "grader/source/trace/probe_output.hpp"

namespace hanoi::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;

struct MappedProgram {
    MappedProgram(const std::string& file, const std::string& text)
        : sources{.texts = {{file, text}}},
          map(map_source(sources, {.language = language_of(file, assignment.languages), .file = file}).value()) {}

    std::vector<std::string> lines_after(const std::vector<Edit>& edits) const {
        std::vector<std::string> lines;
        lines.reserve(edits.size());
        for (const Edit& edit : edits) lines.push_back(changed_lines(map, edit).after);
        return lines;
    }
    std::vector<std::string> edited_lines() const { return lines_after(list_edits(map, {"A", "B", "C"})); }

    Assignment assignment = load_assignment("classic");
    StudentSources sources;
    SourceMap map;
};

TEST(Edits, RodsAreToldFromSizes) {
    const auto lines =
        MappedProgram("a.py", "def f(a, n, b):\n  if n > 1:\n    f(a, n, b=b)\nf('A', 3, 'C')\n").edited_lines();
    EXPECT_THAT(lines,
                IsSupersetOf({"f(b, n, b=a)", "f(a, n - 1, b=b)", "f('A', 3, 'B')", "f('A', 2, 'C')", "if n >= 1:"}));
    EXPECT_THAT(lines, Not(Contains("f(n, a, b=b)")));
}

TEST(Edits, ATypedLanguageGetsOnlyThoseThatCompile) {
    const auto lines = MappedProgram("A.java", R"(class A {
        static int f(char a, char b, String name) {
            int count;
            count = 1;
            print(a, count, name);
            return f(a, b, name);
        }
    })")
                           .edited_lines();
    EXPECT_THAT(lines, IsSupersetOf({"return f(b, a, name);", "print(b, count, name);"}));
    EXPECT_THAT(lines, Not(Contains("print(name, count, a);")));
    EXPECT_THAT(lines, Not(Contains(HasSubstr("count = 1;"))));
    EXPECT_THAT(lines, Not(Contains(HasSubstr("return;"))));
}

TEST(Edits, NothingThatIsAssignedBecomesALiteral) {
    EXPECT_THAT(MappedProgram("a.js", "function f(a) {\n  a = 'B';\n}\n").edited_lines(), Not(Contains("'B' = a;")));
}

TEST(Edits, ANameThatDiffersInCaseComesFirst) {
    const MappedProgram program("a.js", "function f(A, B, C) {\n  moves.push([A, c]);\n}\n");
    EXPECT_EQ(program.lines_after(list_name_edits(program.map, "c is not defined")).at(0), "moves.push([A, C]);");
    EXPECT_THAT(list_name_edits(program.map, "A is not a function"), ElementsAre());
}

TEST(ProbeOutput, RecordsAreTakenOutOfTheStudentsText) {
    const MappedProgram program("a.py", "def f(n):\n  print(n)\nf(1)\n");
    const auto trials =
        read_probe_output("n? \036A 0 1\n\036C 1 0\t1\n\036A 1 0\n1\n\036L 0\n\036E 0\nnext\036F\n", program.map);
    ASSERT_EQ(trials.size(), 2U);
    EXPECT_EQ(trials[0].printed, "n? 1\n");
    EXPECT_EQ(trials[0].failed, false);
    EXPECT_EQ(trials[0].calls.at(1).site, 1U);
    EXPECT_THAT(trials[0].calls.at(1).arguments, ElementsAre("1"));
    EXPECT_EQ(trials[1].printed, "next");
    EXPECT_EQ(trials[1].stop, TrialOutput::Stop::fuel);
}

TEST(ProbeOutput, ARecordThatFitsNothingIsPassedOver) {
    const MappedProgram program("a.py", "def f(n):\n  print(n)\n");
    const auto trials =
        read_probe_output("\036A 7 0\n\036A 0 99\n\036C 1 5\n\036C 0 0\n\036\n\036?\n\036A 0", program.map);
    ASSERT_EQ(trials.size(), 1U);
    EXPECT_EQ(trials[0].calls.size(), 1U);
    EXPECT_EQ(trials[0].moments.size(), 0U);
}

}  // namespace
}  // namespace hanoi::testing
