// A result as JSON; docs/output-formats.md lists the keys.
#pragma once

#include "grader/judge/result.hpp"
#include "grader/support/json_writer.hpp"

namespace hanoi {

// Past 2^53, where JavaScript's numbers stop being exact, a count is a decimal string.
void write_count(JsonWriter& json, const std::optional<Count>& count);

// The result's keys and values, into an object that is open.
void write_result_members(JsonWriter& json, const Result& result);
// One object, and a line end.
std::string result_json_line(const Result& result);

}  // namespace hanoi
