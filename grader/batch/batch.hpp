// grader/batch: grades a class's submissions in parallel, into the record in class_results.hpp.
#pragma once

#include <functional>

#include "grader/batch/class_results.hpp"
#include "grader/batch/work_grader.hpp"

namespace hanoi {

struct BatchOptions {
    unsigned jobs = 1;
    WorkOptions work;
    // Told of each finished student, from any thread.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

// Throws InputError only for a fault of the assignment or the machine, never for a student's work.
ClassResults grade_class(const std::shared_ptr<const Assignment>& assignment, const HandedIn& handed_in,
                         const BatchOptions& options);

}  // namespace hanoi
