#include "grader/report/grades_csv.hpp"

#include "grader/support/csv.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

std::string grades_csv(const ClassResults& results) {
    std::string text = "student,score,max_score";
    for (const Task& task : results.assignment->tasks) text += "," + csv_text_cell(task.name);
    text += "\r\n";
    for (const StudentResult& student : results.students) {
        text += csv_text_cell(student.id) + "," + decimal_text(student.score) + "," + decimal_text(student.max_score);
        for (const TaskMark& mark : student.tasks) text += "," + decimal_text(mark.points);
        text += "\r\n";
    }
    return text;
}

}  // namespace hanoi
