// What a student may see. Everything that goes to a student is drawn from this, and never from the StudentResult. Of a
// hidden case it holds only the outcome and the points, so no view can give away its n, its moves or its messages.
#pragma once

#include "grader/report/phrases.hpp"

namespace hanoi {

struct CaseMark {
    CaseOutcome outcome;
    double points = 0;
    double max_points = 0;
};

struct ShownCase {
    CaseMark mark;
    const Result* result = nullptr;  // views take its notes from below
    ScoreTerms terms;
    std::vector<std::string> notes;    // those for the student, with what they can change
    bool repeats_run_message = false;  // an earlier case has the same: one compiler error fails them all
};

struct TaskView {
    TaskMark mark;
    std::string title;
    bool manual = false;
    std::optional<std::string> note;  // what the instructor did to its points
    std::vector<std::string> comments;
    std::vector<ShownCase> cases;
    std::vector<CaseMark> hidden_cases;
};

struct StudentView {
    std::string assignment;
    std::string id;
    std::string label;
    double automatic_score = 0;
    double score = 0;
    double max_score = 0;
    bool excused = false;
    std::vector<ScoreStep> steps;
    std::vector<std::string> comments;  // on the whole assignment
    std::vector<std::string> warnings;  // about the submission
    std::vector<TaskView> tasks;
};

// It points into `student`.
StudentView student_view(const Assignment& assignment, const StudentResult& student);

}  // namespace hanoi
