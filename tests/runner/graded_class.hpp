// Grades a class of programs with the real executable, and reads back what these tests look at.
#pragma once

#include <map>

#include "tests/common/common.hpp"

namespace hanoi::testing {

struct GradedRun {
    std::string verdict;
    std::string run_fault;  // empty for none
    std::string message;
    std::string file;
    std::string remarks;  // the warnings, and each diagnosis as "code: message"
    std::uint64_t moves = 0;
    double score = 0;
    bool needs_review = false;
};

struct GradedPrograms {
    std::string json;
    std::string sandbox;
    std::map<std::string, std::vector<GradedRun>> students;

    const GradedRun& first(const std::string& student) const { return students.at(student).at(0); }
};

// `command` ends in a call of `grade`. Throws where that fails.
GradedPrograms graded_by(const Workspace& space, const std::string& command);

// Python that solves the puzzle for the n on its input.
constexpr const char* python_solution = R"(
def solve(n, a, b, c):
    if n:
        solve(n - 1, a, c, b)
        print(a, "->", c)
        solve(n - 1, b, a, c)
solve(int(input()), "A", "B", "C")
)";

}  // namespace hanoi::testing
