#include <fmt/core.h>

#include "grader/report/report.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

std::string class_text(const ClassResults& results, TextStyle /*style*/) {
    std::string text;
    for (const StudentResult& student : results.students) {
        text += fmt::format("{:<24} {:>6} / {}\n", printable(student.id), decimal_text(student.score),
                            decimal_text(student.max_score));
    }
    return text + fmt::format("Graded {}.\n", counted(results.students.size(), "student"));
}

std::string case_text(const CaseResult& graded, TextStyle style) {
    if (graded.hidden) return fmt::format("hidden case: {}\n", code_of(graded.result.verdict));
    return result_text(graded.result, style);
}

std::string student_text(const Assignment& assignment, const StudentResult& student, TextStyle style) {
    std::string text = fmt::format("{}: {} / {}\n", printable(assignment.title), decimal_text(student.score),
                                   decimal_text(student.max_score));
    for (const CaseResult& graded : student.cases) text += case_text(graded, style);
    return text;
}

}  // namespace hanoi
