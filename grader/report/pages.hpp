// The pages of an output folder. Their HTML, CSS and JavaScript are the files in assets/; each page carries all that it
// needs, so that it works from a disk, and alone.
#pragma once

#include "grader/marks/class_results.hpp"

namespace hanoi {

// What goes back to one student: feedback/<page_name>.html and feedback/<page_name>.txt.
std::vector<OutputFile> feedback_files(const Assignment& assignment, const StudentResult& student);

// The instructor's page about one student, with the files handed in as text: work/<page_name>.html.
std::vector<OutputFile> instructor_files(const Assignment& assignment, const StudentResult& student,
                                         const Files& storage);
// index.html
std::vector<OutputFile> class_pages(const ClassResults& results);

inline std::string feedback_page_path(const StudentResult& student) {
    return "feedback/" + student.page_name + ".html";
}
inline std::string work_page_path(const StudentResult& student) {
    return "work/" + student.page_name + ".html";
}

}  // namespace hanoi
