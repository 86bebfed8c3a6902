// What the text and the pages both say of a result, so that they never disagree. It is plain text, not yet escaped.
#pragma once

#include "grader/batch/class_results.hpp"

namespace hanoi {

// How an outcome is marked: by a colour, and always by a word or a sign as well.
enum class Tone { good, partial, bad, neutral };
Tone tone_of(const Result& result);

// Every move is legal, and the last position is not the goal.
inline bool ends_short_of_goal(const Result& result) {
    return result.verdict == Verdict::wrong_goal || result.verdict == Verdict::incomplete;
}

// A word or two: "solved", "illegal move", "out of time". It is all that is told of a hidden case.
std::string_view outcome_label(const Result& result);
// "the program ran out of time".
std::string_view run_fault_text(RunFault fault);
// "larger on smaller", "first call".
std::string code_as_words(std::string_view code);
constexpr std::string_view likely_cause_heading = "Likely cause";
// That, unless the diagnosis is not a cause.
std::string_view diagnosis_heading(const Diagnosis& diagnosis);

// What else is known of a failed run's moves, a sentence each: where waste begins, and whether they are too few.
std::vector<std::string> route_facts(const Result& result);
// "the log calls them 1, 2, 3", where its names for the rods are not the puzzle's, which messages and drawings use.
std::optional<std::string> logs_rod_names(const Result& result);
// How the log was read, on one line.
std::string reading_summary(const Result& result);
// How the share of a case's points came about, such as "0.8 for solving + 0.2 × 7/9 for length = 0.956".
std::string score_arithmetic(const Result& result, const Scoring& scoring);
// "7.5 / 10".
std::string points_text(double points, double most);
// "Sample Student 1 (sample-01)", or the id alone.
std::string student_label(const StudentResult& student);

// Warnings less those that are the instructor's business: reasons for review, and options that would change the
// verdict.
std::vector<std::string> warnings_for_student(const Result& result);

// What an instructor did to a task's points, if anything.
std::optional<std::string> task_note(const Task& task, const TaskMark& mark);

// The case of a task to read first: the first that fails, else the first not judged, else the first that is too long.
// Null where there is none. A hidden one is chosen only where no visible one is.
const CaseResult* telling_case(const StudentResult& student, const std::string& task);

// An earlier case that the student sees has the same run message: one compiler error fails them all.
bool repeats_run_message(const StudentResult& student, std::size_t case_index);

}  // namespace hanoi
