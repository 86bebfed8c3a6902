// index.html: the class at a glance, for the instructor.
#include <fmt/format.h>

#include <algorithm>

#include "grader/report/case_html.hpp"
#include "grader/report/class_summary.hpp"
#include "grader/report/pages.hpp"
#include "grader/report/phrases.hpp"
#include "grader/report/report.hpp"
#include "grader/support/csv.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t faults_on_index = 8;

Html figures_html(const ClassResults& results, const ScoreSpread& spread) {
    Html html;
    const auto add = [&](std::string_view name, const std::string& value) {
        html.markup("<div>").element("dt", name).element("dd", value).markup("</div>");
    };
    add("Students", grouped(results.students.size()));
    add("Need review", grouped(students_to_review(results)));
    if (spread.students == 0) return html;
    add("Mean", decimal_text(spread.mean, 1) + "%");
    add("Median", decimal_text(spread.median, 1) + "%");
    return html;
}

Html reviews_html(const ClassResults& results) {
    Html html;
    if (students_to_review(results) == 0) return html.element("p", "Nothing needs review.");
    html.markup(
        R"(<p class="small">Settle these in <code>review.csv</code>, and pass its rows to <code>--adjust</code>.</p>)");
    html.markup(R"(<ul class="reviews">)");
    for (const StudentResult& student : results.students) {
        if (student.open_reviews.empty()) continue;
        html.markup("<li><div>").link(work_page_path(student), student_label(student)).markup("</div><div>");
        for (const Remark& review : student.open_reviews) {
            html.markup("<p>").element("b", review.task.empty() ? "Whole assignment" : review.task);
            html.markup(" ").text(review.text).markup("</p>");
        }
        html.markup("</div></li>\n");
    }
    return html.markup("</ul>");
}

Html unassigned_html(const ClassResults& results) {
    Html html;
    if (results.unassigned.empty()) return html;
    html.markup("<h3>Given to no student</h3><ul>");
    for (const std::string& entry : results.unassigned) html.element("li", entry);
    return html.markup("</ul>");
}

Html spread_html(const ScoreSpread& spread) {
    Html html;
    const std::size_t tallest = std::max<std::size_t>(1, std::ranges::max(spread.tenths));
    for (std::size_t tenth = 0; tenth < spread.tenths.size(); ++tenth) {
        const std::size_t count = spread.tenths[tenth];
        html.markup(fmt::format(
            R"(<li title="From {0}%: {1}"><b>{2}</b><span style="height:{3}%"></span><small>{0}</small></li>)",
            10 * tenth, counted(count, "student"), count == 0 ? "" : grouped(count), 72 * count / tallest));
    }
    return html;
}

Html faults_html(const ClassResults& results) {
    std::vector<FaultTally> tallies = commonest_faults(results);
    tallies.resize(std::min(tallies.size(), faults_on_index));
    Html html;
    if (tallies.empty()) return html.element("li", "None.");
    for (const FaultTally& tally : tallies) {
        html.markup("<li>").element("span", tally.fault);
        html.bar(static_cast<double>(tally.students) / static_cast<double>(results.students.size()));
        html.element("b", grouped(tally.students)).markup("</li>");
    }
    return html;
}

Html columns_html(const Assignment& assignment) {
    Html html;
    const auto add = [&](const std::string& name, double most) {
        html.markup(R"(<th scope="col"><button type="button">)").text(name);
        html.element("small", "of " + decimal_text(most)).markup("</button></th>");
    };
    add("Score", assignment.max_score());
    for (const Task& task : assignment.tasks) add(task.name, task.points);
    return html;
}

// A cell sorts by its data-value; what has no mark sorts lowest.
void write_mark_cell(Html& html, const char* no_mark, double points) {
    html.markup(R"(<td data-value=")").markup(no_mark != nullptr ? "-1" : decimal_text(points, 4)).markup(R"(">)");
    html.element("b", no_mark != nullptr ? no_mark : decimal_text(points));
}

// The words that find a student, beside those in the row.
std::string search_words(const StudentResult& student) {
    std::string words;
    const auto add = [&](const std::string& word) {
        if (words.find(word) == std::string::npos) words += word + ' ';
    };
    for (const CaseResult& graded : student.cases) {
        if (tone_of(graded.result.outcome()) == Tone::good) continue;
        add(std::string(outcome_label(graded.result.outcome())));
        if (graded.result.fault) add(code_as_words(code_of(graded.result.fault->rule)));
        for (const Diagnosis& diagnosis : graded.result.diagnosis) add(code_as_words(code_of(diagnosis.cause)));
    }
    return words;
}

Html student_rows_html(const ClassResults& results) {
    Html html;
    for (const StudentResult& student : results.students) {
        html.markup(R"(<tr data-words=")").text(search_words(student)).markup(R"("><th scope="row">)");
        html.link(feedback_page_path(student), student_label(student));
        if (!student.open_reviews.empty()) html.markup(R"( <span class="tag">needs review</span>)");
        if (student.lateness.late) html.markup(R"( <span class="tag late">late</span>)");
        write_mark_cell(html.markup("</th>"), student.excused ? "excused" : nullptr, student.score);
        if (student.max_score != results.assignment->max_score()) html.text(" of " + decimal_text(student.max_score));
        if (!student.excused) html.bar(student.score / student.max_score);
        html.markup("</td>");
        const StudentView view = student_view(*results.assignment, student);
        for (const TaskView& task : view.tasks) {
            const TaskMark& mark = task.mark;
            write_mark_cell(html, mark.excused ? "excused" : mark.awaits_points ? "to mark" : nullptr, mark.points);
            write_case_signs(html, task);
            html.markup("</td>");
        }
        html.markup("<td>").link(work_page_path(student), counted(student.files.size(), "file")).markup("</td></tr>\n");
    }
    return html;
}

void write_group(Html& html, const MistakeGroup& group, const Assignment& assignment) {
    const CaseResult& graded = *group.example;
    const auto task = std::ranges::find(assignment.tasks, graded.task, &Task::name) - assignment.tasks.begin();
    html.markup(R"(<details class="case group"><summary class="line">)");
    html.element("b",
                 fmt::format("{}, {}n = {}", graded.task, graded.hidden ? "hidden " : "", graded.result.n.value_or(0)));
    write_outcome(html, graded.result.outcome());
    html.element(R"(span class="points")", counted(group.students.size(), "student"))
        .markup(R"(</summary><div class="body">)");
    html.element(R"(p class="headline")", as_sentence(result_headline(graded.result)));
    write_diagnoses(html, graded.result);
    html.markup(R"(<p class="members">)");
    std::string rows = "student,task,points,extra,due,comment\n";
    for (const StudentResult* student : group.students) {
        html.link(feedback_page_path(*student), student_label(*student), fmt::format("#task-{}", task + 1)).markup(" ");
        rows += csv_text_cell(student->id) + ',' + csv_text_cell(graded.task) + ",,,,\n";
    }
    html.markup(R"(</p><label>Rows for the <code>--adjust</code> file<textarea readonly rows="4">)").text(rows);
    html.markup("</textarea></label></div></details>\n");
}

Html groups_html(const ClassResults& results) {
    Html html;
    for (const MistakeGroup& group : identical_mistakes(results)) write_group(html, group, *results.assignment);
    return html.str().empty() ? html.element("p", "No two students made the same mistake.") : html;
}

}  // namespace

std::vector<OutputFile> class_pages(const ClassResults& results) {
    const ScoreSpread spread = score_spread(results);
    return {{"index.html", filled_page("index.html", {{"style", compact_assets({"page.css", "index.css"})},
                                                      {"assignment", Html().text(results.assignment->title).str()},
                                                      {"figures", figures_html(results, spread).str()},
                                                      {"reviews", reviews_html(results).str()},
                                                      {"unassigned", unassigned_html(results).str()},
                                                      {"spread", spread_html(spread).str()},
                                                      {"faults", faults_html(results).str()},
                                                      {"columns", columns_html(*results.assignment).str()},
                                                      {"students", student_rows_html(results).str()},
                                                      {"groups", groups_html(results).str()},
                                                      {"script", compact_assets({"index.js"})}})}};
}

}  // namespace hanoi
