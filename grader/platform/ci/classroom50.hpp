#pragma once

#include "grader/platform/ci/ci.hpp"

namespace hanoi {

// Whose result it is, as Classroom 50's runner tells an autograder.
struct Classroom50Run {
    std::string classroom;
    std::string assignment;
    std::string assignment_type;
    std::string owner;
    std::string submission;
    std::string commit;
    std::string release;
    std::string review;
    Timestamp time;  // in UTC, and without a zone
};

// The autograder's result.json. It takes whole points only, up to the maximum, and the tests must add up to them.
std::string classroom50_json(const SuiteReport& suite, const Classroom50Run& run);

}  // namespace hanoi
