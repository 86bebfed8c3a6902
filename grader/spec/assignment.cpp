#include "grader/spec/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "grader/spec/catalogue.hpp"
#include "grader/spec/task.hpp"
#include "grader/spec/yaml.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit task_limit{"tasks", 256, "tasks"};

RunLimits parse_limits(const YamlNode& node) {
    node.allow_keys({"cpu_seconds", "wall_seconds", "memory_mb", "moves"});
    RunLimits limits;
    if (const YamlNode* value = node.find("cpu_seconds")) limits.cpu_seconds = value->number(0.1, 3600);
    const YamlNode* wall = node.find("wall_seconds");
    limits.wall_seconds = wall != nullptr ? wall->number(0.1, 7200) : 2 * limits.cpu_seconds;
    if (const YamlNode* value = node.find("memory_mb")) limits.memory_mb = value->integer(16, 1 << 20);
    if (const YamlNode* value = node.find("moves")) limits.moves = value->integer(1, 1'000'000'000'000);
    return limits;
}

LatePolicy parse_late(const YamlNode& node) {
    node.allow_keys({"flat", "per_day", "max_days"});
    LatePolicy late;
    if (const YamlNode* value = node.find("flat")) late.flat = value->number(0, 1);
    if (const YamlNode* value = node.find("per_day")) late.per_day = value->number(0, 1);
    if (const YamlNode* value = node.find("max_days")) late.max_days = static_cast<int>(value->integer(0, 3650));
    if (late.flat.has_value() == late.per_day.has_value()) node.fail(R"("late" takes either "flat" or "per_day")");
    return late;
}

// "2026-03-01T23:59:00+01:00", "2026-03-01 23:59 Europe/Berlin" or "2026-03-01T23:59[Europe/Berlin]".
void parse_due(const YamlNode& node, const Files& files, Assignment& assignment) {
    const std::string_view text = trim(node.text());
    if (const auto time = parse_timestamp(text); time && time->zone_minutes) {
        assignment.due = time;
        assignment.zone = {{{0, *time->zone_minutes}}};
        return;
    }
    const std::size_t gap = std::min(text.find_last_of(" ["), text.size());
    const auto time = parse_timestamp(text.substr(0, gap));
    if (!time || gap == text.size()) {
        node.fail(R"("due" must be a time with its zone, such as 2026-03-01T23:59:00+01:00 or )"
                  "2026-03-01 23:59 Europe/Berlin, not " +
                  in_quotes(text));
    }
    const std::string name = replace_all(text.substr(gap + 1), "]", "");
    const auto zone = files.time_zone(name, *time);
    if (!zone) {
        node.fail(
            fmt::format("the time zone {} is not known here; write a name such as Europe/Berlin, which needs the "
                        "package tzdata, or an offset such as +01:00",
                        in_quotes(name)));
    }
    assignment.zone = *zone;
    assignment.due = zone->local(*time);
}

}  // namespace

double Assignment::max_score() const {
    double sum = 0;
    for (const Task& task : tasks) sum += task.points;
    return sum;
}

Assignment parse_assignment(std::string_view text, const std::string& file, const Files& files,
                            const std::string& folder) {
    const YamlNode top = parse_yaml(text, file);
    check_format_version(top);
    if (const YamlNode* disks = top.find("disks"))
        disks->fail("this is a puzzle's spec, where an assignment is needed");
    top.allow_keys({"title", "description", "version", "scoring", "limits", "tasks", "due", "late", "languages"});
    Assignment assignment{.file = file, .text = std::string(text), .name = std::filesystem::path(file).stem()};
    const YamlNode* title = top.find("title");
    assignment.title = title != nullptr ? std::string(trim(title->text())) : assignment.name;
    if (const YamlNode* value = top.find("description")) assignment.description = trim(value->text());
    if (const YamlNode* value = top.find("limits")) assignment.limits = parse_limits(*value);
    if (const YamlNode* value = top.find("late")) assignment.late = parse_late(*value);
    if (const YamlNode* value = top.find("due")) parse_due(*value, files, assignment);

    const YamlNode* weights = top.find("scoring");
    const Scoring scoring = weights != nullptr ? parse_scoring(*weights) : Scoring{};
    // A map defines languages; a list names those that the tasks allow.
    const YamlNode* languages = top.find("languages");
    const bool defines = languages != nullptr && languages->kind == YamlNode::Kind::map;
    assignment.languages = parse_languages(defines ? languages : nullptr);
    const std::string shared_settings =
        yaml_text(without_keys(top, {"title", "description", "version", "tasks", "due", "late"}));
    const YamlNode& tasks = top.require("tasks");
    for (const YamlNode& node : tasks.items()) {
        if (assignment.tasks.size() == task_limit.value) node.fail("the number of tasks is " + past_limit(task_limit));
        Task task = parse_task(node, {files, folder, scoring, assignment.languages, defines ? nullptr : languages});
        task.settings += shared_settings;
        const auto same_name = [&](const Task& other) { return ascii_lower(other.name) == ascii_lower(task.name); };
        if (std::ranges::any_of(assignment.tasks, same_name)) {
            node.fail("two tasks are named " + in_quotes(task.name) + "; give one a \"name\" of its own");
        }
        assignment.tasks.push_back(std::move(task));
    }
    if (assignment.tasks.empty()) tasks.fail("\"tasks\" is an empty list");
    return assignment;
}

Assignment load_assignment(const std::string& name_or_path, const Files& files) {
    const Document document = find_document(DocumentKind::assignment, name_or_path, files, "");
    return parse_assignment(document.text, document.file, files, std::filesystem::path(document.file).parent_path());
}

}  // namespace hanoi
