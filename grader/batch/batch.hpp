// grader/batch: grades a class's submissions in parallel, into the record in class_results.hpp. The marks are a
// function of three things: what was handed in, the assignment and the instructor's adjustments.
//
//   adjustments, decisions   the adjust file, and what it says about each student
//   lateness                 which attempt counts, and what it loses
//   work_grader              one student's files to judged cases
//   fingerprint              whether the cases of an earlier run (earlier_results) can stand in for those
//   marks                    cases, lateness and decisions to a score, and the reviews that stay open
//   changes                  which marks have moved since the earlier run, and why
#pragma once

#include <functional>

#include "grader/batch/adjustments.hpp"
#include "grader/batch/earlier_results.hpp"
#include "grader/batch/lateness.hpp"
#include "grader/batch/work_grader.hpp"

namespace hanoi {

struct BatchOptions {
    unsigned jobs = 1;
    WorkOptions work;
    Adjustments adjustments;
    AttemptRule attempt = AttemptRule::latest;
    const EarlierResults* reusable = nullptr;
    bool retry_timeouts = false;
    // Told of each finished student, from any thread.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

// In tasks of single students.
struct ReuseCounts {
    std::size_t graded = 0;
    std::size_t reused = 0;
    std::size_t reused_timeouts = 0;  // among the reused
    std::size_t damaged = 0;          // among the graded
};

struct GradedClass {
    ClassResults results;  // the same whatever was reused
    ReuseCounts reuse;
};

// Throws InputError only for a fault of the assignment, the adjustments or the machine, never for a student's work.
GradedClass grade_class(const std::shared_ptr<const Assignment>& assignment, HandedIn handed_in,
                        const BatchOptions& options);

}  // namespace hanoi
