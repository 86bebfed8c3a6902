// grader/judge: moves and a reference to one result record (result.hpp).
// A Casebook holds what is known of a puzzle; a RunJudge replays one run as the reader streams it; score.hpp turns the
// outcome into a score.
#pragma once

#include <functional>

#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"

namespace hanoi {

struct JudgeRequest {
    std::string file;      // the log's name in the results
    bool given_n = false;  // see ReadOptions
};

ReadOptions read_options(const LogOptions& options);

// One result for each case, whose runs the log holds.
std::vector<Result> judge_cases(ByteSource& source, const std::vector<const Case*>& cases, const LogOptions& options,
                                const Scoring& scoring, const JudgeRequest& request);
std::vector<Result> judge_log(ByteSource& source, const Casebook& book, const std::vector<int>& sizes,
                              const JudgeRequest& request);

// The result for a case of which nothing was replayed, such as a missing one.
Result unjudged_result(const Case& known, Verdict verdict, const std::string& file);

}  // namespace hanoi
