#include "grader/report/class_from_json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "grader/report/class_json.hpp"
#include "grader/report/result_from_json.hpp"
#include "grader/support/json_outline.hpp"
#include "grader/support/parallel.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

struct CaseOutline {
    std::string_view task;  // as JSON
    std::string_view text;
};

struct StudentOutline {
    std::string_view text;
    std::string_view list_of_cases;
    std::vector<CaseOutline> cases;
};

struct ClassOutline {
    std::map<std::string_view, std::string_view> members;
    std::vector<StudentOutline> students;
};

StudentOutline outline_student(JsonOutline& outline) {
    StudentOutline student;
    const auto outline_case = [&] {
        CaseOutline found;
        found.text = outline.walk_object([&](std::string_view key) {
            const std::string_view value = outline.skip_value();
            if (key == "task") found.task = value;
        });
        student.cases.push_back(found);
    };
    student.text = outline.walk_object([&](std::string_view key) {
        if (key == "cases") {
            student.list_of_cases = outline.walk_array(outline_case);
        } else {
            outline.skip_value();
        }
    });
    if (student.list_of_cases.empty()) throw InputError("a student has no \"cases\"");
    return student;
}

// Fills `found` as it goes, so that the format is known even where the rest is strange.
void outline_class(std::string_view text, ClassOutline& found) {
    JsonOutline outline(text);
    outline.walk_object([&](std::string_view key) {
        found.members[key] = key == "students"
                                 ? outline.walk_array([&] { found.students.push_back(outline_student(outline)); })
                                 : outline.skip_value();
    });
    outline.expect_end();
}

template <typename Value>
std::optional<Value> member_if_any(const nlohmann::json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? std::nullopt : std::optional(found->get<Value>());
}

StudentResult summary_from(const StudentOutline& outline) {
    const auto cases_start = static_cast<std::size_t>(outline.list_of_cases.data() - outline.text.data());
    const nlohmann::json saved =
        nlohmann::json::parse(std::string(outline.text).replace(cases_start, outline.list_of_cases.size(), "[]"));
    const auto time = [&](const char* key) {
        return parse_timestamp(member_if_any<std::string>(saved, key).value_or(""));
    };
    StudentResult student{
        .id = saved.at("id").get<std::string>(),
        .provenance = {.submitted_at = time("submitted_at"), .marked_late = member_if_any<bool>(saved, "marked_late")},
        .work_fingerprint = member_if_any<std::string>(saved, "fingerprint").value_or(""),
        .lateness = {.due = time("due"), .share_lost = saved.at("late_penalty")},
        .given_score = member_if_any<double>(saved, "given_score"),
        .extra = saved.at("extra"),
        .max_score = saved.at("max_score"),
        .excused = saved.at("excused")};
    if (!student.excused) student.score = saved.at("score");
    for (const nlohmann::json& mark : saved.at("tasks")) {
        student.tasks.push_back({.task = mark.at("task").get<std::string>(),
                                 .automatic_points = mark.at("automatic_points"),
                                 .points = mark.at("points"),
                                 .max_points = mark.at("max_points"),
                                 .excused = mark.at("excused"),
                                 .given_points = member_if_any<double>(mark, "given_points"),
                                 .extra = mark.at("extra")});
    }
    return student;
}

std::vector<CaseResult> cases_from(const std::vector<CaseOutline>& outlines, const Task& task, const Casebook& book) {
    const std::vector<int> sizes = task.all_sizes();
    std::vector<CaseResult> cases;
    for (const CaseOutline& outline : outlines) {
        if (nlohmann::json::parse(outline.task, nullptr, /*allow_exceptions=*/false) != task.name) continue;
        if (cases.size() == sizes.size()) throw InputError("it has too many cases");
        const int n = sizes[cases.size()];
        Result result = result_from_json(nlohmann::json::parse(outline.text, nullptr, /*allow_exceptions=*/false),
                                         book.at(n).puzzle);
        if (result.n != n || result.score < 0 || result.score > 1) throw InputError("a case does not fit its task");
        cases.push_back({.task = task.name, .hidden = cases.size() >= task.sizes.size(), .result = std::move(result)});
    }
    if (cases.size() != sizes.size()) throw InputError("a case is missing");
    return cases;
}

EarlierResults earlier_from(const ClassOutline& outline, const std::shared_ptr<const std::string>& text,
                            unsigned jobs) {
    for (const std::string_view key : {"format", "grader_version", "task_fingerprints", "students"}) {
        if (!outline.members.contains(key)) throw InputError("it has no " + in_quotes(key));
    }
    if (parse_integer(outline.members.at("format")) != results_format) throw InputError("its \"format\" is not known");
    EarlierResults earlier{
        nlohmann::json::parse(outline.members.at("grader_version")).get<std::string>(),
        nlohmann::json::parse(outline.members.at("task_fingerprints")).get<std::map<std::string, std::string>>()};
    std::vector<EarlierStudent> students(outline.students.size());
    parallel_for(students.size(), jobs, [&](std::size_t index) {
        const StudentOutline& student = outline.students[index];
        students[index].summary = summary_from(student);
        // `text` is held here because the outlines point into it.
        students[index].cases_of = [text, cases = student.cases](const Task& task, const Casebook& book) {
            return cases_from(cases, task, book);
        };
    });
    for (EarlierStudent& student : students) {
        const std::string id = student.summary.id;
        earlier.students[id] = std::move(student);
    }
    return earlier;
}

}  // namespace

EarlierResults class_from_json(std::string text, const std::string& file, unsigned jobs) {
    const auto held = std::make_shared<const std::string>(std::move(text));
    ClassOutline outline;
    std::string fault;
    try {
        outline_class(*held, outline);
        return earlier_from(outline, held, jobs);
    } catch (const InputError& error) {
        fault = error.what();
    } catch (const nlohmann::json::exception& error) {
        const std::string_view message = error.what();  // "[json.exception.kind.123] the cause"
        fault = printable(message.substr(message.find(' ') + 1), 200);
    }
    if (const auto format = parse_integer(outline.members["format"]); format > results_format) {
        throw InputError(fmt::format("{} is in format {}, from a newer hanoi-grader; this one reads format {}", file,
                                     *format, results_format));
    }
    throw InputError(fmt::format("{} is damaged, or is not hanoi-grader's: {}", file, fault));
}

}  // namespace hanoi
