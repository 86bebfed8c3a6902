#include "grader/spec/task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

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

void parse_spec_key(const YamlNode& value, const TaskContext& context, Task& task) {
    const std::string& name = value.text();
    try {
        task.spec = std::make_shared<Spec>(load_spec(name, context.files, context.folder));
    } catch (const InputError& error) {
        value.fail(error.what());
    }
    task.name = task.spec->name();
}

struct TaskKey {
    std::string_view key;
    std::string_view example;
    std::string_view help;
    void (*parse)(const YamlNode& value, const TaskContext& context, Task& task);
};

// The keys of a judged task, besides those of log_options.hpp. They are read in this order.
constexpr TaskKey task_keys[] = {
    {"spec", "specs/mine.yaml", "the puzzle; `hanoi-grader specs specs/mine.yaml -n 3` checks and draws it",
     parse_spec_key},
    {"n", "[1, 2, 3]", "or 1..3; one case each, and they share the task's points evenly",
     [](auto& value, auto&, auto& task) { parse_sizes(value, task, task.sizes); }},
    {"hidden_n", "[7]", "more cases, which students are not shown; needs source",
     [](auto& value, auto&, auto& task) {
         parse_sizes(value, task, task.hidden_sizes);
         if (!task.hidden_sizes.empty()) task.submit = Submit::source;
     }},
    {"name", "warm_up", "students' logs are <name>_<n>.txt; the default is the spec's name",
     [](auto& value, auto&, auto& task) { task.name = value.text(); }},
    {"submit", "either", "or source, or moves",
     [](auto& value, auto&, auto& task) {
         task.submit = static_cast<Submit>(value.choice({"either", "source", "moves"}));
         if (!task.hidden_sizes.empty() && task.submit != Submit::source)
             value.fail(R"(a task with "hidden_n" can only be graded from source)");
     }},
    {"call", R"(solve({n}, "A", "C"))", "call this JavaScript function in place of running the whole program",
     [](auto& value, auto&, auto& task) { task.call = value.text(); }},
    {"languages", "[c, cpp]", "the only ones allowed; the others built in are java, python and javascript",
     [](auto& value, auto& context, auto& task) { task.languages = parse_language_names(value, context.languages); }},
    {"stdin", R"("{n}\n")", "what a whole program is given",
     [](auto& value, auto&, auto& task) { task.standard_input = value.text(); }},
    {"scoring", "{solved: 1, shortest: 0}", "its own weights",
     [](auto& value, auto&, auto& task) { task.scoring = parse_scoring(value); }},
};

void read_option(const YamlNode& value, bool& field) {
    field = value.flag();
}

void read_option(const YamlNode& value, std::string& field) {
    field = value.text();
}

void read_option(const YamlNode& value, std::vector<std::string>& field) {
    for (const YamlNode& item : value.items()) {
        for (const std::string_view name : split(item.text(), ',')) {
            if (std::ranges::count(field, ascii_lower(trim(name)), ascii_lower) > 0)
                item.fail("the rod " + in_quotes(trim(name)) + " is repeated");
            field.emplace_back(trim(name));
        }
    }
}

void parse_judged_task(const YamlNode& node, const TaskContext& context, Task& task) {
    node.require("spec");
    if (context.allowed_languages != nullptr)
        task.languages = parse_language_names(*context.allowed_languages, context.languages);
    for (const TaskKey& row : task_keys) {
        if (const YamlNode* value = node.find(row.key)) row.parse(*value, context, task);
    }
    LogOptions& options = task.log_options;
    for (const LogOptionRow& row : log_option_rows) {
        if (const YamlNode* value = node.find(row.key))
            std::visit([&](auto field) { read_option(*value, options.*field); }, row.field);
    }
    if (!options.reference.empty())
        options.reference = (std::filesystem::path(context.folder) / options.reference).string();
    const Rod rod_count = task.spec->base.rod_count();
    if (const YamlNode* rods = node.find("rods"); rods != nullptr && options.rods.size() != rod_count) {
        rods->fail(fmt::format("\"rods\" needs {} names, one for each rod of {}", rod_count, task.spec->name()));
    }
    if (task.all_sizes().empty()) {
        if (!task.spec->fixed_n()) node.fail("the task needs at least one size under \"n\"");
        task.sizes = {*task.spec->fixed_n()};
    }
    check_call(node, task, context.languages);
}

}  // namespace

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

Task parse_task(const YamlNode& node, const TaskContext& context) {
    std::vector<std::string> keys{"points", "manual"};
    for (const TaskKey& row : task_keys) keys.emplace_back(row.key);
    for (const LogOptionRow& row : log_option_rows) keys.emplace_back(row.key);
    node.allow_keys(keys);
    Task task{.points = node.require("points").number(0, 1'000'000),
              .scoring = context.scoring,
              .line = node.line,
              .settings = yaml_text(without_keys(node, {"points"}))};
    if (const YamlNode* manual = node.find("manual")) task.manual = manual->flag();
    if (task.manual) {
        const std::vector<YamlNode> others = without_keys(node, {"name", "points", "manual"}).children;
        if (!others.empty()) others.front().fail("a manual task takes no " + in_quotes(others.front().key));
        task.name = node.require("name").text();
    } else {
        parse_judged_task(node, context, task);
    }
    if (task.name.empty() || task.name.find('/') != std::string::npos || printable(task.name, 100) != task.name) {
        node.fail(in_quotes(task.name) + " cannot be a task's name, since that is also the name of its logs");
    }
    if (task.name == "student" || task.name == "score" || task.name == "max_score") {
        node.fail(in_quotes(task.name) + " cannot be a task's name, since grades.csv has that column already");
    }
    return task;
}

std::string task_keys_guide() {
    std::string guide;
    const auto add = [&](const auto& row) {
        guide += fmt::format("#   {:<34} {}\n", fmt::format("{}: {}", row.key, row.example), row.help);
    };
    std::ranges::for_each(task_keys, add);
    std::ranges::for_each(log_option_rows, add);
    return guide;
}

std::vector<int> Task::all_sizes() const {
    std::vector<int> all = sizes;
    all.insert(all.end(), hidden_sizes.begin(), hidden_sizes.end());
    return all;
}

std::vector<std::string> Task::files() const {
    std::vector<std::string> paths;
    for (const int n : all_sizes()) {
        if (!log_options.reference.empty()) paths.push_back(with_n(log_options.reference, n));
    }
    return paths;
}

bool Task::accepts(const Language& language) const {
    if (!call.empty() && language.call.empty()) return false;
    return languages.empty() || std::ranges::find(languages, language.name) != languages.end();
}

}  // namespace hanoi
