// The parts that the pages share: a case explained, and the signs that sum up a task's cases.
#pragma once

#include "grader/report/html.hpp"
#include "grader/report/listing.hpp"

namespace hanoi {

// A sign and its label: "✕ illegal move".
void write_outcome(Html& html, const CaseOutcome& outcome);
// One sign for each case.
void write_case_signs(Html& html, const TaskView& task);
// Its lines wrap, but for a caret and the line that it points at.
void write_run_message(Html& html, std::string_view message);
void write_diagnoses(Html& html, const Result& result);
// The first letter as a capital, and a full stop.
std::string as_sentence(std::string text);

// The case explained; and the same under a line that folds it.
void write_case_body(Html& html, const ShownCase& shown, const Listings& listings);
void write_case(Html& html, const ShownCase& shown, const Listings& listings, bool open);
void write_hidden_case(Html& html, const CaseMark& mark);

}  // namespace hanoi
