// grader/batch: grades a class's submissions in parallel, with a sandbox for their programs, and reuses the results of
// an earlier run where it can (reuse.hpp).
#pragma once

#include <functional>

#include "grader/batch/reuse.hpp"
#include "grader/judge/feedback/mending.hpp"
#include "grader/marks/adjustments.hpp"
#include "grader/marks/lateness.hpp"
#include "grader/runner/sandbox_options.hpp"

namespace hanoi {

struct BatchOptions {
    unsigned jobs = 1;
    SearchBudget budget;
    Mending mending = Mending::on;
    SandboxOptions sandbox;
    Adjustments adjustments;
    AttemptRule attempt = AttemptRule::latest;
    const EarlierResults* reusable = nullptr;
    bool retry_timeouts = false;
    // Told of each finished student, from any thread.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

struct GradedClass {
    ClassResults results;  // the same whatever was reused
    ReuseCounts reuse;
};

// Throws InputError only for a fault of the assignment, the adjustments or the machine, never for a student's work.
GradedClass grade_class(const std::shared_ptr<const Assignment>& assignment, HandedIn handed_in,
                        const BatchOptions& options);

}  // namespace hanoi
