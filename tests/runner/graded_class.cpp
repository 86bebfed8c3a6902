#include "tests/runner/graded_class.hpp"

#include <nlohmann/json.hpp>

namespace hanoi::testing {

GradedPrograms graded_by(const Workspace& space, const std::string& command) {
    const Outcome outcome = space.shell(command + " --format json");
    if (outcome.status != 0) throw std::runtime_error(command + " failed: " + outcome.errors);
    const nlohmann::json results = nlohmann::json::parse(outcome.output);
    const auto text = [](const nlohmann::json& value) { return value.is_null() ? "" : value.get<std::string>(); };
    GradedPrograms graded{.json = outcome.output, .sandbox = text(results.at("sandbox"))};
    for (const nlohmann::json& student : results.at("students")) {
        for (const nlohmann::json& run : student.at("cases")) {
            std::string remarks;
            for (const nlohmann::json& warning : run.at("warnings")) remarks += text(warning) + "\n";
            for (const nlohmann::json& guess : run.at("diagnosis")) {
                remarks += text(guess.at("code")) + ": " + text(guess.at("message")) + "\n";
            }
            graded.students[student.at("id")].push_back({text(run.at("verdict")), text(run.at("run_fault")),
                                                         text(run.at("run_message")), text(run.at("file")), remarks,
                                                         run.at("moves"), run.at("score"), run.at("needs_review")});
        }
    }
    return graded;
}

}  // namespace hanoi::testing
