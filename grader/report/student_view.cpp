#include "grader/report/student_view.hpp"

#include <fmt/format.h>

#include <set>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::optional<std::string> task_note(const Task& task, const TaskMark& mark) {
    if (mark.excused) return "excused: this task does not count";
    if (task.manual)
        return mark.awaits_points ? "your instructor has yet to mark this task" : "marked by your instructor";
    if (decimal_text(mark.points) == decimal_text(mark.automatic_points)) return std::nullopt;
    return fmt::format("changed by your instructor from {} to {}", decimal_text(mark.automatic_points),
                       decimal_text(mark.points));
}

std::vector<std::string> comments_about(const StudentResult& student, const std::string& task) {
    std::vector<std::string> comments;
    for (const Remark& comment : student.comments) {
        if (comment.task == task) comments.push_back(comment.text);
    }
    return comments;
}

}  // namespace

StudentView student_view(const Assignment& assignment, const StudentResult& student) {
    StudentView view{
        assignment.title,  student.id,      student_label(student), student.automatic_score,     student.score,
        student.max_score, student.excused, student.steps,          comments_about(student, ""), student.warnings};
    std::set<std::string_view> run_messages;
    for (const TaskMark& mark : student.tasks) {
        const Task& task = assignment.tasks.at(view.tasks.size());
        TaskView& shown = view.tasks.emplace_back(TaskView{mark, task.spec ? task.spec->base.title : "", task.manual,
                                                           task_note(task, mark), comments_about(student, task.name)});
        for (const CaseResult& graded : student.cases) {
            if (graded.task != task.name) continue;
            const Result& result = graded.result;
            const CaseMark case_mark{result.outcome(), graded.points, graded.max_points};
            if (graded.hidden) {
                shown.hidden_cases.push_back(case_mark);
                continue;
            }
            ShownCase& visible =
                shown.cases.emplace_back(ShownCase{case_mark, &result, score_terms(result, task.scoring)});
            visible.repeats_run_message =
                !result.run_message.empty() && !run_messages.insert(result.run_message).second;
            for (const Note& note : result.notes) {
                if (note.audience == Audience::student) visible.notes.push_back(worded(note, Voice::student));
            }
        }
    }
    return view;
}

}  // namespace hanoi
