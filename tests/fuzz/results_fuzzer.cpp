// Any bytes as a results.json, and their first line as one result: they are refused, or can be drawn again.
#include <cstdint>

#include "grader/report/class_from_json.hpp"
#include "grader/report/json.hpp"
#include "grader/report/pages.hpp"
#include "grader/report/record_reader.hpp"
#include "grader/report/report.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hanoi;
    static const Assignment assignment = parse_assignment("tasks: [{spec: hanoi, n: [3], points: 80}]", "fuzz.yaml");
    static const auto puzzle = std::make_shared<const Puzzle>(make_puzzle(*assignment.tasks.front().spec, 3));
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto draw = [](const Result& result) {
        return result_json_line(result) + result_text(result, {}) + case_body(result);
    };
    try {
        const auto first_line = nlohmann::json::parse(text.substr(0, text.find('\n')), nullptr, false);
        if (first_line.contains("verdict")) draw(result_from_json(first_line, puzzle));
        for (const auto& [id, student] : class_from_json(text, "results.json", assignment).students) {
            for (const auto& [task, results] : student.results) std::ranges::for_each(results, draw);
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
