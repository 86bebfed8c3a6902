// feedback/<student>.html
#include <fmt/format.h>

#include "grader/report/case_html.hpp"
#include "grader/report/pages.hpp"
#include "grader/report/phrases.hpp"
#include "grader/report/report.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

void write_comments(Html& html, const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
        html.markup(R"(<p class="callout comment"><b>From your instructor</b> )");
        html.element(R"(span dir="auto")", comment).markup("</p>");
    }
}

Html total_html(const StudentView& student) {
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
Html arithmetic_html(const StudentView& student) {
    Html html;
    for (std::size_t index = 0; index < student.tasks.size(); ++index) {
        const TaskView& task = student.tasks[index];
        const TaskMark& mark = task.mark;
        html.markup(R"(<tr><th scope="row">)")
            .link("", mark.task, fmt::format("#task-{}", index + 1))
            .markup("</th><td>");
        write_case_signs(html, task);
        // A manual task has no automatic points; its own come as a step below.
        if (task.manual) html.element(R"(span class="small")", *task.note);
        html.markup("</td>")
            .element(R"(td class="number")", task.manual ? "–" : points_text(mark.automatic_points, mark.max_points))
            .markup("</tr>");
    }
    if (!student.steps.empty()) write_sum_row(html, "sum", "Automatic score", decimal_text(student.automatic_score));
    for (const ScoreStep& step : student.steps) write_sum_row(html, "step", step.reason, decimal_text(step.score));
    write_sum_row(html, "sum", "Score", student.excused ? "excused" : points_text(student.score, student.max_score));
    return html;
}

const ShownCase* case_to_unfold(const TaskView& task) {
    for (const Tone tone : tones_by_urgency) {
        for (const ShownCase& shown : task.cases) {
            if (tone_of(shown.mark.outcome) == tone) return &shown;
        }
    }
    return nullptr;
}

// Returns whether it holds a replay.
bool write_task(Html& html, const TaskView& task, std::size_t task_index) {
    const TaskMark& mark = task.mark;
    html.markup(fmt::format(R"(<section class="card" id="task-{}"><div class="heading"><div>)", task_index + 1));
    html.element("h2", mark.task);
    if (!task.title.empty()) html.element(R"(p class="small")", task.title);
    html.markup("</div>").element(R"(b class="points")",
                                  mark.excused ? "excused" : points_text(mark.points, mark.max_points));
    html.markup("</div>");
    if (task.note) html.element("p", as_sentence(*task.note));
    write_comments(html, task.comments);

    const ShownCase* unfolded = case_to_unfold(task);
    bool has_replay = false;
    for (const ShownCase& shown : task.cases) has_replay |= write_case(html, shown, &shown == unfolded);
    for (const CaseMark& hidden : task.hidden_cases) write_hidden_case(html, hidden);
    html.markup("</section>\n");
    return has_replay;
}

std::string feedback_page(const StudentView& student) {
    static const std::string style = compact_assets({"page.css", "feedback.css"});
    static const std::string script = compact_assets({"replay.js"});
    Html comments;
    write_comments(comments, student.comments);
    Html tasks;
    bool has_replay = false;
    for (std::size_t index = 0; index < student.tasks.size(); ++index) {
        has_replay |= write_task(tasks, student.tasks[index], index);
    }
    return filled_page("feedback.html", {{"style", style},
                                         {"assignment", Html().text(student.assignment).str()},
                                         {"student", Html().text(student.label).str()},
                                         {"total", total_html(student).str()},
                                         {"comments", comments.str()},
                                         {"arithmetic", arithmetic_html(student).str()},
                                         {"tasks", tasks.str()},
                                         {"script", has_replay ? std::string_view(script) : ""}});
}

}  // namespace

std::vector<OutputFile> feedback_files(const Assignment& assignment, const StudentResult& student) {
    const StudentView view = student_view(assignment, student);
    std::vector<OutputFile> files;
    files.push_back({feedback_page_path(student), feedback_page(view)});
    files.push_back({"feedback/" + student.page_name + ".txt", student_text(view, {})});
    return files;
}

}  // namespace hanoi
