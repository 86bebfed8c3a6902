// The inverse of result_json.hpp, with which a regrade reuses the results of unchanged work.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "grader/judge/result.hpp"

namespace hanoi {

// `puzzle` is the one that the result was judged on. Other keys in the object are passed over. Throws InputError where
// a key is missing, or its value is of the wrong kind or does not fit the puzzle, so what it returns is safe to draw.
Result result_from_json(const nlohmann::json& json, std::shared_ptr<const Puzzle> puzzle);

}  // namespace hanoi
