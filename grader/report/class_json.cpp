#include "grader/report/class_json.hpp"

#include <algorithm>

#include "grader/report/result_json.hpp"
#include "grader/support/parallel.hpp"

namespace hanoi {
namespace {

std::optional<std::string_view> text_if_any(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<std::string> time_if_any(const std::optional<Timestamp>& time) {
    return time ? std::optional(timestamp_text(*time)) : std::nullopt;
}

void write_remarks(JsonWriter& json, const std::vector<Remark>& remarks) {
    json.begin_array();
    for (const Remark& remark : remarks) {
        json.begin_object().member("task", text_if_any(remark.task)).member("text", remark.text).end_object();
    }
    json.end_array();
}

void write_mark_members(JsonWriter& json, const StudentResult& student) {
    json.member("score", student.excused ? std::nullopt : std::optional(student.score));
    json.member("automatic_score", student.automatic_score).member("max_score", student.max_score);
    json.member("excused", student.excused).member("needs_review", !student.open_reviews.empty());
    json.key("tasks").begin_array();
    for (const TaskMark& mark : student.tasks) {
        json.begin_object().member("task", mark.task).member("points", mark.points);
        json.member("automatic_points", mark.automatic_points).member("max_points", mark.max_points);
        json.member("given_points", mark.given_points).member("extra", mark.extra).member("excused", mark.excused);
        json.end_object();
    }
    json.end_array().member("due", time_if_any(student.lateness.due)).member("late", student.lateness.late);
    json.member("days_late", student.lateness.days).member("late_penalty", student.lateness.share_lost);
    json.member("given_score", student.given_score).member("extra", student.extra).key("steps").begin_array();
    for (const ScoreStep& step : student.steps) {
        json.begin_object().member("reason", step.reason).member("score", step.score).end_object();
    }
    json.end_array();
    write_remarks(json.key("comments"), student.comments);
    write_remarks(json.key("reviews"), student.open_reviews);
}

void write_work_members(JsonWriter& json, const StudentResult& student) {
    const Provenance& provenance = student.provenance;
    json.member("platform", text_if_any(provenance.platform)).member("entry", text_if_any(provenance.entry));
    json.member("submitted_at", time_if_any(provenance.submitted_at)).member("marked_late", provenance.marked_late);
    json.key("files").begin_array();
    for (const GradedFile& graded : student.files) {
        json.begin_object().member("name", graded.file.name).member("bytes", graded.file.bytes);
        json.member("sha256", text_if_any(graded.sha256)).end_object();
    }
    json.end_array().member("fingerprint", text_if_any(student.work_fingerprint)).member("warnings", student.warnings);
}

std::string student_json(const StudentResult& student) {
    JsonWriter json;
    json.begin_object().member("id", student.id).member("name", student.name).member("page_name", student.page_name);
    write_mark_members(json, student);
    write_work_members(json, student);
    json.key("cases").begin_array();
    for (const CaseResult& graded : student.cases) {
        json.begin_object().member("task", graded.task).member("points", graded.points);
        json.member("max_points", graded.max_points).member("hidden", graded.hidden);
        write_result_members(json, graded.result);
        json.end_object();
    }
    return json.end_array().end_object().take();
}

// Up to the bracket that opens the list of students.
std::string class_json_opening(const ClassResults& results) {
    JsonWriter json;
    json.begin_object().member("format", results_format).member("assignment", results.assignment->title);
    json.member("grader_version", grader_version()).member("sandbox", text_if_any(results.sandbox));
    json.key("task_fingerprints").begin_object();
    for (const auto& [task, fingerprint] : results.task_fingerprints) json.member(task, fingerprint);
    return json.end_object().member("unassigned", results.unassigned).key("students").begin_array().take();
}

}  // namespace

void write_class_json(const ClassResults& results, unsigned jobs, const std::function<void(std::string_view)>& write) {
    constexpr std::size_t students_at_once = 64;
    write(class_json_opening(results));
    for (std::size_t first = 0; first < results.students.size(); first += students_at_once) {
        std::vector<std::string> pieces(std::min(students_at_once, results.students.size() - first));
        parallel_for(pieces.size(), jobs, [&](std::size_t index) {
            pieces[index] = student_json(results.students[first + index]);
            if (first + index + 1 < results.students.size()) pieces[index] += ',';
        });
        for (const std::string& piece : pieces) write(piece);
    }
    write("]}\n");
}

std::string class_json(const ClassResults& results) {
    std::string text;
    write_class_json(results, usable_cores(), [&](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace hanoi
