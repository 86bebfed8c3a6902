#include "grader/spec/assignment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "grader/spec/catalogue.hpp"
#include "grader/spec/yaml.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit task_limit{"tasks", 256, "tasks"};

Scoring parse_scoring(const YamlNode& node) {
    node.allow_keys({"solved", "shortest", "wrong_goal", "progress"});
    const auto weight = [&](std::string_view key, double otherwise) {
        const YamlNode* value = node.find(key);
        return value != nullptr ? value->number(0, 1) : otherwise;
    };
    const Scoring usual;
    Scoring scoring{weight("solved", usual.solved), weight("shortest", usual.shortest),
                    weight("wrong_goal", usual.wrong_goal), weight("progress", usual.progress)};
    if (std::abs(scoring.solved + scoring.shortest - 1) > 1e-9) {
        node.fail(
            fmt::format(R"("solved" ({}) and "shortest" ({}) must add up to 1)", scoring.solved, scoring.shortest));
    }
    for (const auto& [key, value] : {std::pair{"shortest", scoring.shortest},
                                     {"wrong_goal", scoring.wrong_goal},
                                     {"progress", scoring.progress}}) {
        if (value > scoring.solved)
            node.fail(fmt::format(R"("{}" ({}) may not exceed "solved" ({}))", key, value, scoring.solved));
    }
    return scoring;
}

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

// `3`, `[1, 2, 3]`, `1, 2, 3`, `1..3` or `[1..3, 10]`, as one node a size.
std::vector<YamlNode> single_sizes(const YamlNode& list) {
    std::vector<YamlNode> singles;
    for (const YamlNode& item : list.items()) {
        YamlNode single = item;
        single.scalar.clear();
        const auto size_in = [&](std::string_view text) {
            single.scalar = trim(text);
            return single.integer(0, most_disks);
        };
        for (const std::string_view range : split(item.text(), ',')) {
            const std::size_t dots = range.find("..");
            const std::int64_t first = size_in(range.substr(0, dots));
            const std::int64_t last = dots == std::string_view::npos ? first : size_in(range.substr(dots + 2));
            if (last < first) item.fail("the range " + in_quotes(trim(range)) + " is empty");
            // With more than there are sizes, one is repeated, which the caller refuses.
            for (std::int64_t n = first; n <= last && singles.size() <= most_disks + 1U; ++n) {
                single.scalar = std::to_string(n);
                singles.push_back(single);
            }
        }
    }
    return singles;
}

void parse_sizes(const YamlNode& list, Task& task, std::vector<int>& sizes) {
    for (const YamlNode& item : single_sizes(list)) {
        const auto n = static_cast<int>(item.integer(0, most_disks));
        const std::vector<int> known = task.all_sizes();
        if (std::ranges::find(known, n) != known.end()) item.fail(fmt::format("n = {} is repeated", n));
        try {
            make_puzzle(*task.spec, n);
        } catch (const InputError& error) {
            item.fail(error.what());
        }
        sizes.push_back(n);
    }
}

LogOptions parse_log_options(const YamlNode& node, const Spec& spec, const std::string& folder) {
    LogOptions options;
    if (const YamlNode* rods = node.find("rods")) {
        for (const YamlNode& item : rods->items()) {
            for (const std::string_view name : split(item.text(), ',')) {
                if (std::ranges::count(options.rods, ascii_lower(trim(name)), ascii_lower) > 0)
                    item.fail("the rod " + in_quotes(trim(name)) + " is repeated");
                options.rods.emplace_back(trim(name));
            }
        }
        if (options.rods.size() != spec.base.rod_count()) {
            rods->fail(
                fmt::format("\"rods\" needs {} names, one for each rod of {}", spec.base.rod_count(), spec.name()));
        }
    }
    if (const YamlNode* value = node.find("any_target")) options.any_target = value->flag();
    if (const YamlNode* value = node.find("pattern")) options.pattern = value->text();
    if (const YamlNode* value = node.find("strict")) options.strict = value->flag();
    if (const YamlNode* value = node.find("ignore_disks")) options.ignore_disks = value->flag();
    if (const YamlNode* value = node.find("reference"))
        options.reference = std::filesystem::path(folder) / value->text();
    return options;
}

std::vector<std::string> parse_language_names(const YamlNode& list, const std::vector<Language>& languages) {
    std::vector<std::string> known;
    known.reserve(languages.size());
    for (const Language& language : languages) known.push_back(language.name);
    std::vector<std::string> names;
    for (const YamlNode& item : list.items()) names.push_back(known[item.choice(known)]);
    return names;
}

void check_call(const YamlNode& node, const Task& task, const std::vector<Language>& languages) {
    const YamlNode* call = node.find("call");
    if (call == nullptr) return;
    const std::size_t open = task.call.find('(');
    if (open == 0 || open == std::string::npos || task.call.find(')', open) == std::string::npos) {
        call->fail(R"("call" must call a function, as in hanoi("A", "B", "C", {n}), not )" + in_quotes(task.call));
    }
    if (const YamlNode* input = node.find("stdin")) input->fail(R"(a task takes either "call" or "stdin")");
    if (std::ranges::none_of(languages, [&](const Language& language) { return task.accepts(language); })) {
        call->fail(R"(none of the task's languages can make a "call"; of those built in, only javascript can)");
    }
}

void parse_judged_task(const YamlNode& node, const std::string& folder, Task& task) {
    const YamlNode& spec = node.require("spec");
    const std::string& spec_name = spec.text();
    try {
        task.spec = std::make_shared<Spec>(load_spec(spec_name, folder));
    } catch (const InputError& error) {
        spec.fail(error.what());
    }
    task.name = task.spec->name();
    if (const YamlNode* sizes = node.find("n")) parse_sizes(*sizes, task, task.sizes);
    if (const YamlNode* sizes = node.find("hidden_n")) parse_sizes(*sizes, task, task.hidden_sizes);
    if (task.all_sizes().empty()) {
        if (!task.spec->fixed_n()) node.fail("the task needs at least one size under \"n\"");
        task.sizes = {*task.spec->fixed_n()};
    }
    if (const YamlNode* value = node.find("scoring")) task.scoring = parse_scoring(*value);
    if (const YamlNode* value = node.find("call")) task.call = value->text();
    if (const YamlNode* value = node.find("stdin")) task.standard_input = value->text();
    if (!task.hidden_sizes.empty()) task.submit = Submit::source;
    if (const YamlNode* value = node.find("submit")) {
        task.submit = static_cast<Submit>(value->choice({"either", "source", "moves"}));
        if (!task.hidden_sizes.empty() && task.submit != Submit::source) {
            value->fail("a task with \"hidden_n\" can only be graded from source");
        }
    }
    task.log_options = parse_log_options(node, *task.spec, folder);
}

Task parse_task(const YamlNode& node, const Scoring& scoring, const std::string& folder) {
    node.allow_keys({"name", "spec", "n", "hidden_n", "points", "scoring", "manual", "submit", "call", "stdin", "rods",
                     "any_target", "pattern", "strict", "ignore_disks", "reference", "languages"});
    Task task{.points = node.require("points").number(0, 1'000'000), .scoring = scoring, .line = node.line};
    if (const YamlNode* manual = node.find("manual")) task.manual = manual->flag();
    if (task.manual) {
        for (const YamlNode& entry : node.entries()) {
            if (entry.key != "name" && entry.key != "points" && entry.key != "manual") {
                entry.fail("a manual task takes no " + in_quotes(entry.key));
            }
        }
        node.require("name");
    } else {
        parse_judged_task(node, folder, task);
    }
    if (const YamlNode* name = node.find("name")) task.name = name->text();
    if (task.name.empty() || task.name.find('/') != std::string::npos || printable(task.name, 100) != task.name) {
        node.fail(in_quotes(task.name) + " cannot be a task's name, since that is also the name of its logs");
    }
    if (task.name == "student" || task.name == "score" || task.name == "max_score") {
        node.fail(in_quotes(task.name) + " cannot be a task's name, since grades.csv has that column already");
    }
    return task;
}

}  // namespace

std::vector<int> Task::all_sizes() const {
    std::vector<int> all = sizes;
    all.insert(all.end(), hidden_sizes.begin(), hidden_sizes.end());
    return all;
}

bool Task::accepts(const Language& language) const {
    if (!call.empty() && language.call.empty()) return false;
    return languages.empty() || std::ranges::find(languages, language.name) != languages.end();
}

double Assignment::max_score() const {
    double sum = 0;
    for (const Task& task : tasks) sum += task.points;
    return sum;
}

Assignment parse_assignment(std::string_view text, const std::string& file, const std::string& folder) {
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
    if (const YamlNode* due = top.find("due")) {
        assignment.due = parse_timestamp(due->text());
        if (!assignment.due || !assignment.due->zone_minutes) {
            due->fail("\"due\" must be a time with its zone, such as 2026-03-01T23:59:00+01:00, not " +
                      in_quotes(due->scalar));
        }
    }
    const YamlNode* weights = top.find("scoring");
    const Scoring scoring = weights != nullptr ? parse_scoring(*weights) : Scoring{};
    // A map defines languages; a list names those that the tasks allow.
    const YamlNode* languages = top.find("languages");
    const bool defines = languages != nullptr && languages->kind == YamlNode::Kind::map;
    assignment.languages = parse_languages(defines ? languages : nullptr);
    const YamlNode& tasks = top.require("tasks");
    for (const YamlNode& node : tasks.items()) {
        if (assignment.tasks.size() == task_limit.value) node.fail("the number of tasks is " + past_limit(task_limit));
        Task task = parse_task(node, scoring, folder);
        const YamlNode* allowed = node.find("languages");
        if (allowed == nullptr && !defines) allowed = languages;
        if (allowed != nullptr) task.languages = parse_language_names(*allowed, assignment.languages);
        check_call(node, task, assignment.languages);
        const auto same_name = [&](const Task& other) { return ascii_lower(other.name) == ascii_lower(task.name); };
        if (std::ranges::any_of(assignment.tasks, same_name)) {
            node.fail("two tasks are named " + in_quotes(task.name) + "; give one a \"name\" of its own");
        }
        assignment.tasks.push_back(std::move(task));
    }
    if (assignment.tasks.empty()) tasks.fail("\"tasks\" is an empty list");
    return assignment;
}

Assignment load_assignment(const std::string& name_or_path) {
    const Document document = find_document(DocumentKind::assignment, name_or_path, "");
    return parse_assignment(document.text, document.file, std::filesystem::path(document.file).parent_path());
}

}  // namespace hanoi
