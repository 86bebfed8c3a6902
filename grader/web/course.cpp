#include "grader/web/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hanoi {
namespace {

Assignment assignment_of_one_case(const std::string& spec_name, int wanted_n, const Files& files) {
    // A fault is found here, where its message names the spec's own line.
    const Spec spec = load_spec(spec_name, files);
    const int n = spec.fixed_n().value_or(wanted_n);
    make_puzzle(spec, n);
    const std::string text = fmt::format("tasks: [{{spec: {}, n: {}, points: 100}}]", spec_name, n);
    Assignment assignment = parse_assignment(text, spec_name, files);
    assignment.title = spec.base.title;
    assignment.tasks.front().auto_call = assignment.tasks.front().suits_any_function();
    return assignment;
}

}  // namespace

Course::Course(const nlohmann::json& choice, const Files& handed_in)
    : handed_in_(handed_in), texts_(choice.value("files", TextsByName{})) {
    assignment_ = choice.contains("assignment") ? load_assignment(choice.at("assignment"), *this)
                                                : assignment_of_one_case(choice.at("spec"), choice.at("n"), *this);
}

std::unique_ptr<ByteSource> Course::open(const std::string& path) const {
    return has(path) ? std::make_unique<MemorySource>(texts_.at(path)) : handed_in_.open(path);
}

const Task& Course::task_named(const std::string& name) const {
    const auto task = std::ranges::find(assignment_.tasks, name, &Task::name);
    invariant(task != assignment_.tasks.end() && !task->manual, "the page asks only about its judged tasks");
    return *task;
}

}  // namespace hanoi
