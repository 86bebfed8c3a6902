// The parts that the pages share: a case explained, and the signs that sum up a task's cases.
#pragma once

#include "grader/batch/class_results.hpp"
#include "grader/report/html.hpp"

namespace hanoi {

// A sign and its label: "✕ illegal move".
void write_outcome(Html& html, const Result& result);
// One sign for each case of `task`.
void write_case_signs(Html& html, const StudentResult& student, const std::string& task);
void write_diagnoses(Html& html, const Result& result);
// The first letter as a capital, and a full stop.
std::string as_sentence(std::string text);

struct CaseHtmlOptions {
    const Scoring& scoring;
    bool open = false;
    bool with_run_message = true;
};

// As its student may see it. Returns whether it holds a replay, for which the page needs replay.js.
bool write_case(Html& html, const CaseResult& graded, const CaseHtmlOptions& options);

}  // namespace hanoi
