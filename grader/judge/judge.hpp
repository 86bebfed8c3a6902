// grader/judge: moves and a reference to one result record (result.hpp).
// A Casebook holds what is known of a puzzle. A RunJudge takes one run as the reader streams it: its Route replays the
// legal moves, while slips.hpp and what_if.hpp gather the evidence on which diagnosis.hpp names a cause. score.hpp
// turns the outcome into a score.
#pragma once

#include <functional>

#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"
#include "grader/judge/trace.hpp"

namespace hanoi {

struct JudgeRequest {
    std::string file;            // the log's name in the results
    bool given_n = false;        // see ReadOptions
    const Spec* spec = nullptr;  // of the cases; with it, a solution for another n is diagnosed. judge_log() sets it.
    TraceListener trace;         // where set, is told of every move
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
