#include "grader/judge/judge.hpp"

#include <list>

#include "grader/judge/run_judge.hpp"
#include "grader/judge/score.hpp"

namespace hanoi {

ReadOptions read_options(const LogOptions& options) {
    return {.rods = options.rods,
            .pattern = options.pattern,
            .strict = options.strict,
            .ignore_disks = options.ignore_disks};
}

Result unjudged_result(const Case& known, Verdict verdict, const std::string& file) {
    return {.file = file,
            .spec = known.puzzle->name,
            .n = known.puzzle->n,
            .puzzle = known.puzzle,
            .verdict = verdict,
            .reference_moves = known.reference_moves,
            .reference_proven = known.reference_proven};
}

namespace {

// Whether the verdict on the moves before a doubt holds, whatever the doubtful line means.
bool stands_despite(Verdict verdict, DoubtReach reach) {
    return verdict == Verdict::illegal || (verdict == Verdict::incomplete && reach == DoubtReach::cut_off);
}

Result result_of_run(const Case& known, RunJudge& judge, RunReading reading, const std::string& file) {
    Result result = unjudged_result(known, Verdict::unreadable, file);
    result.read_as = std::move(reading.read_as);
    result.warnings = std::move(reading.warnings);
    result.count_line = reading.count_line;
    result.moves_set_aside = reading.moves_set_aside;
    if (!reading.unreadable) {
        judge.conclude(result);
        return result;
    }
    Result before_doubt = result;
    if (reading.doubt_reach != DoubtReach::whole_run) judge.conclude(before_doubt);
    before_doubt.warnings.push_back(*reading.unreadable);
    result.flag_for_review(*reading.unreadable);
    return stands_despite(before_doubt.verdict, reading.doubt_reach) ? before_doubt : result;
}

}  // namespace

std::vector<Result> judge_cases(ByteSource& source, const std::vector<const Case*>& cases, const LogOptions& options,
                                const Scoring& scoring, const JudgeRequest& request) {
    std::list<RunJudge> judges;
    std::list<TracingSink> tracers;
    std::vector<MoveSink*> sinks;
    sinks.reserve(cases.size());
    for (const Case* known : cases) {
        RunJudge& judge = judges.emplace_back(*known, request.spec);
        sinks.push_back(&judge);
        if (request.trace) sinks.back() = &tracers.emplace_back(judge, request.trace);
    }
    ReadOptions how = read_options(options);
    how.given_n = request.given_n;
    std::vector<RunReading> readings = read_log(source, how, sinks);

    std::vector<Result> results;
    results.reserve(cases.size());
    for (RunJudge& judge : judges) {
        const std::size_t run = results.size();
        results.push_back(result_of_run(*cases[run], judge, std::move(readings[run]), request.file));
        results.back().score = score_of(results.back(), scoring);
    }
    return results;
}

std::vector<Result> judge_log(ByteSource& source, const Casebook& book, const std::vector<int>& sizes,
                              const JudgeRequest& request) {
    std::vector<const Case*> cases;
    cases.reserve(sizes.size());
    for (const int n : sizes) cases.push_back(&book.at(n));
    JudgeRequest with_spec = request;
    with_spec.spec = &book.spec();
    return judge_cases(source, cases, book.options(), book.scoring(), with_spec);
}

}  // namespace hanoi
