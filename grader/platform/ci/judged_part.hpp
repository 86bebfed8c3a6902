#pragma once

#include <algorithm>

#include "grader/platform/ci/ci.hpp"

namespace hanoi {

// A suite without the tasks that wait to be marked by hand, for a service that takes the autograder's score as a mark
// of its own. It points into the suite.
struct JudgedPart {
    std::vector<const TestReport*> tests;
    double points = 0;  // of the tests, before lateness
    double max_points = 0;
    double share = 0;  // the final score, from 0 to 1; an extra above the maximum is cut
};

inline JudgedPart judged_part(const SuiteReport& suite) {
    JudgedPart part;
    for (const TestReport& test : suite.tests) {
        if (test.status == TestStatus::skipped) continue;
        part.tests.push_back(&test);
        part.points += test.points;
        part.max_points += test.max_points;
    }
    part.share = part.max_points > 0 ? std::min(1.0, suite.score / part.max_points) : (suite.passed() ? 1 : 0);
    return part;
}

}  // namespace hanoi
