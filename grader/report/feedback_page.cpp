// feedback/<student>.html
#include <fmt/core.h>

#include "grader/report/case_html.hpp"
#include "grader/report/pages.hpp"
#include "grader/report/report.hpp"
#include "grader/report/wording.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

void write_comments(Html& html, const StudentResult& student, const std::string& task) {
    for (const Remark& comment : student.comments) {
        if (comment.task != task) continue;
        html.markup(R"(<p class="callout comment"><b>From your instructor</b> )");
        html.element(R"(span dir="auto")", comment.text).markup("</p>");
    }
}

Html total_html(const StudentResult& student) {
    Html html;
    if (student.excused) return html.element("b", "Excused");
    html.element("b", decimal_text(student.score)).text(" / " + decimal_text(student.max_score));
    return html.bar(student.score / student.max_score);
}

void write_sum_row(Html& html, std::string_view row_class, std::string_view reason, std::string_view score) {
    html.markup(R"(<tr class=")").markup(row_class).markup(R"(">)").element(R"(th scope="row" colspan="2")", reason);
    html.element(R"(td class="number")", score).markup("</tr>");
}

// The tasks' automatic points, which add up to the automatic score, and then each step from there.
Html arithmetic_html(const Assignment& assignment, const StudentResult& student) {
    Html html;
    for (std::size_t index = 0; index < student.tasks.size(); ++index) {
        const TaskMark& mark = student.tasks[index];
        html.markup(R"(<tr><th scope="row">)")
            .link("", mark.task, fmt::format("#task-{}", index + 1))
            .markup("</th><td>");
        write_case_signs(html, student, mark.task);
        // A manual task has no automatic points; its own come as a step below.
        const bool manual = assignment.tasks[index].manual;
        if (manual) html.element(R"(span class="small")", *task_note(assignment.tasks[index], mark));
        html.markup("</td>")
            .element(R"(td class="number")", manual ? "–" : points_text(mark.automatic_points, mark.max_points))
            .markup("</tr>");
    }
    if (!student.steps.empty()) write_sum_row(html, "sum", "Automatic score", decimal_text(student.automatic_score));
    for (const ScoreStep& step : student.steps) write_sum_row(html, "step", step.reason, decimal_text(step.score));
    write_sum_row(html, "sum", "Score", student.excused ? "excused" : points_text(student.score, student.max_score));
    return html;
}

// Returns whether it holds a replay.
bool write_task(Html& html, const Task& task, std::size_t task_index, const StudentResult& student) {
    const TaskMark& mark = student.tasks[task_index];
    html.markup(fmt::format(R"(<section class="card" id="task-{}"><div class="heading"><div>)", task_index + 1));
    html.element("h2", task.name);
    if (task.spec && !task.spec->base.title.empty()) html.element(R"(p class="small")", task.spec->base.title);
    html.markup("</div>").element(R"(b class="points")",
                                  mark.excused ? "excused" : points_text(mark.points, mark.max_points));
    html.markup("</div>");
    if (const auto note = task_note(task, mark)) html.element("p", as_sentence(*note));
    write_comments(html, student, task.name);
    const CaseResult* unfolded = telling_case(student, task.name);
    bool has_replay = false;
    for (std::size_t index = 0; index < student.cases.size(); ++index) {
        const CaseResult& graded = student.cases[index];
        if (graded.task != task.name) continue;
        has_replay |=
            write_case(html, graded, {task.scoring, &graded == unfolded, !repeats_run_message(student, index)});
    }
    html.markup("</section>\n");
    return has_replay;
}

std::string feedback_page(const Assignment& assignment, const StudentResult& student) {
    static const std::string style = compact_assets({"page.css", "feedback.css"});
    static const std::string script = compact_assets({"replay.js"});
    Html comments;
    write_comments(comments, student, "");
    Html tasks;
    bool has_replay = false;
    for (std::size_t index = 0; index < student.tasks.size(); ++index) {
        has_replay |= write_task(tasks, assignment.tasks[index], index, student);
    }
    return filled_page("feedback.html", {{"style", style},
                                         {"assignment", Html().text(assignment.title).str()},
                                         {"student", Html().text(student_label(student)).str()},
                                         {"total", total_html(student).str()},
                                         {"comments", comments.str()},
                                         {"arithmetic", arithmetic_html(assignment, student).str()},
                                         {"tasks", tasks.str()},
                                         {"script", has_replay ? std::string_view(script) : ""}});
}

}  // namespace

std::vector<OutputFile> feedback_files(const Assignment& assignment, const StudentResult& student) {
    std::vector<OutputFile> files;
    files.push_back({feedback_page_path(student), feedback_page(assignment, student)});
    files.push_back({"feedback/" + student.page_name + ".txt", student_text(assignment, student, {})});
    return files;
}

}  // namespace hanoi
