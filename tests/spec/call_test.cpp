#include "grader/spec/call.hpp"

#include <gmock/gmock.h>

#include "grader/spec/assignment.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

std::string call_fault(const std::string& keys) {
    return error_from([&] { parse_assignment("tasks:\n- spec: hanoi\n  n: 1\n  points: 1\n  " + keys, "a.yaml"); });
}

TEST(Call, IsDataThatAnyLanguageCanPass) {
    const FunctionCall call = parse_call(" Game::go({n}, -1, 'a,\"b', {stack A}, \"{n}\");", {"A", "B", "C"});
    EXPECT_FALSE(call.is_script());
    EXPECT_EQ(call_text(call, built_in_puzzle("hanoi", 2)), R"(Game.go(2, -1, "a,\"b", [2, 1], "2"))");
}

TEST(Call, WithOtherExpressionsIsJavaScript) {
    for (const char* text : {"go([1, 2], {n})", "go({n} * 2)", "new Game({n}).go()", "go({size: {n}})", "go(true)"})
        EXPECT_TRUE(parse_call(text, {"A"}).is_script()) << text;
}

TEST(Call, ThatIsNotWellFormedIsRefusedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"call: go", "needs a function's name and brackets"},
        {"call: go({n}", "a \")\" is missing"},
        {"call: go({n}, \"A)", "a quote is not closed"},
        {"call: go({n},, 1)", "an argument is missing"},
        {"call: go({n} 1)", "a comma is missing"},
        {"call: go({m})", "{m} is neither"},
        {"call: go({stack D})", "there is no rod \"D\""},
        {"call: go({n}, A)", "the rod A must be written \"A\""},
        {"call: go({n}) twice", "something follows"},
        {"call: my go({n})", "is not a function's name"},
        {"moves_from: printed", "needs a \"call\""},
        {"provide: [Absent.java]", "Absent.java"},
        {"main: run.py", "must name one of the files"},
        {"args: x\n  call: go()", R"(either "call" or "args")"},
        {"call: auto\n  answer: count", "name the function"}};
    for (const auto& [keys, message] : faults)
        EXPECT_THAT(call_fault(keys),
                    ::testing::AllOf(::testing::StartsWith("a.yaml:5: "), ::testing::HasSubstr(message)));
}

}  // namespace
}  // namespace hanoi::testing
