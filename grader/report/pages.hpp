#pragma once

#include "grader/batch/class_results.hpp"
#include "grader/support/files.hpp"

namespace hanoi {

// What goes back to one student: feedback/<page_name>.html and feedback/<page_name>.txt.
std::vector<OutputFile> feedback_files(const Assignment& assignment, const StudentResult& student);

// The instructor's pages about one student, and about the class (index.html).
std::vector<OutputFile> instructor_files(const Assignment& assignment, const StudentResult& student);
std::vector<OutputFile> class_pages(const ClassResults& results);

}  // namespace hanoi
