#include "grader/report/class_json.hpp"

#include "grader/report/result_json.hpp"

namespace hanoi {

std::string class_json(const ClassResults& results) {
    JsonWriter json;
    json.begin_object().member("format", 1).member("assignment", results.assignment->title);
    json.member("sandbox", results.sandbox.empty() ? std::nullopt : std::optional(results.sandbox));
    json.member("unassigned", results.unassigned).key("students").begin_array();
    for (const StudentResult& student : results.students) {
        json.begin_object().member("id", student.id).member("name", student.name).member("score", student.score);
        json.member("automatic_score", student.automatic_score).member("max_score", student.max_score);
        json.member("warnings", student.warnings).key("cases").begin_array();
        for (const CaseResult& graded : student.cases) {
            json.begin_object().member("task", graded.task).member("points", graded.points);
            json.member("max_points", graded.max_points).member("hidden", graded.hidden);
            write_result_members(json, graded.result);
            json.end_object();
        }
        json.end_array().end_object();
    }
    return json.end_array().end_object().take() + '\n';
}

}  // namespace hanoi
