// grader/report: result records to what people and programs read. Each function returns text and writes nothing.
// This header has the views for a terminal; result_json.hpp, class_json.hpp, grades_csv.hpp and pages.hpp the rest.
// Text and pages take their words from wording.hpp, and a class's figures from class_summary.hpp.
#pragma once

#include <set>

#include "grader/batch/class_results.hpp"
#include "grader/judge/result.hpp"
#include "grader/judge/trace.hpp"

namespace hanoi {

struct TextStyle {
    bool colour = false;
};

// One line without its end, such as "move 4 is illegal: rod A is empty, so there is no disk to move".
std::string result_headline(const Result& result);
// The whole of a result, with the faulty line and the rods before it.
std::string result_text(const Result& result, TextStyle style);
// A line, as suits one record among thousands, and another for each reason to review it.
std::string result_brief(const Result& result, TextStyle style);
// A line of --trace.
std::string trace_text(const TracedMove& traced, TextStyle style);
// "A [3 2]  B [1]  C []", each stack from the bottom.
std::string stacks_on_one_line(const Puzzle& puzzle, const Position& position);
// The rods side by side, one line a level.
std::string draw_position(const Puzzle& puzzle, const Position& position, TextStyle style);

// A table of the students, and a closing summary.
std::string class_text(const ClassResults& results, TextStyle style);

struct CaseTextOptions {
    const Scoring* scoring = nullptr;  // where given, the arithmetic is shown
    bool with_run_message = true;
    std::set<std::string>* said = nullptr;  // where given, causes and warnings are added, and not told twice
};
// One case as its student may see it: a hidden case shows no n, no moves and no messages.
std::string case_text(const CaseResult& graded, TextStyle style, const CaseTextOptions& options = {});
// All of one student's feedback, fit to hand to that student.
std::string student_text(const Assignment& assignment, const StudentResult& student, TextStyle style);

}  // namespace hanoi
