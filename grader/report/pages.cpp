#include "grader/report/pages.hpp"

#include "grader/report/report.hpp"

namespace hanoi {

std::vector<OutputFile> feedback_files(const Assignment& assignment, const StudentResult& student) {
    return {{"feedback/" + student.page_name + ".txt", student_text(assignment, student, {})}};
}

std::vector<OutputFile> instructor_files(const Assignment& /*assignment*/, const StudentResult& /*student*/) {
    return {};
}

std::vector<OutputFile> class_pages(const ClassResults& /*results*/) {
    return {};
}

}  // namespace hanoi
