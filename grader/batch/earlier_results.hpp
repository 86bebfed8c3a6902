// The last run's results, as far as a regrade needs them.
#pragma once

#include <functional>

#include "grader/batch/class_results.hpp"
#include "grader/judge/casebook.hpp"

namespace hanoi {

struct EarlierStudent {
    // The id, the work's fingerprint, and the mark with the numbers that led to it. It has no cases.
    StudentResult summary;
    // Reads one task's cases back, on any thread. Throws InputError where they are damaged.
    std::function<std::vector<CaseResult>(const Task&, const Casebook&)> cases_of;
};

struct EarlierResults {
    std::string grader_version;
    std::map<std::string, std::string> task_fingerprints;
    std::map<std::string, EarlierStudent> students;  // by id
};

}  // namespace hanoi
