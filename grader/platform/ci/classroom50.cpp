#include "grader/platform/ci/classroom50.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "grader/platform/ci/judged_part.hpp"
#include "grader/support/json_writer.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// To the nearest whole point, but full marks are never reached by rounding.
std::int64_t whole_score(double share, std::int64_t maximum) {
    const std::int64_t nearest = std::llround(share * static_cast<double>(maximum));
    return share < 1 - 1e-9 ? std::max<std::int64_t>(0, std::min(nearest, maximum - 1)) : maximum;
}

// Whole numbers in proportion to the weights, which add up to `total`. A weight of 0 gets 0, unless all are.
std::vector<std::int64_t> dealt_out(std::int64_t total, std::vector<double> weights) {
    if (std::ranges::all_of(weights, [](double weight) { return weight <= 0; })) std::ranges::fill(weights, 1);
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<std::int64_t> parts;
    parts.reserve(weights.size());
    double so_far = 0;
    std::int64_t dealt = 0;
    for (const double weight : weights) {
        so_far += weight;
        parts.push_back(std::llround(static_cast<double>(total) * so_far / sum) - dealt);
        dealt += parts.back();
    }
    return parts;
}

}  // namespace

std::string classroom50_json(const SuiteReport& suite, const Classroom50Run& run) {
    const JudgedPart judged = judged_part(suite);
    const std::int64_t maximum = judged.max_points > 0 ? std::max<std::int64_t>(1, std::llround(judged.max_points)) : 0;
    const std::int64_t score = whole_score(judged.share, maximum);

    // What was earned is dealt out first, and then what was lost, so a right case shows no loss and a wrong one no
    // gain. Lateness takes the same share of every test.
    std::vector<double> earned, lost;
    earned.reserve(judged.tests.size());
    for (const TestReport* test : judged.tests) earned.push_back(test->points);
    const std::vector<std::int64_t> whole_earned = dealt_out(score, earned);
    const bool late = judged.share * judged.max_points < judged.points - 1e-9;
    lost.reserve(judged.tests.size());
    for (const TestReport* test : judged.tests) {
        const double left = test->max_points - static_cast<double>(whole_earned[lost.size()]);
        lost.push_back(test->has_full_marks() && !late ? 0 : std::max(0.0, left));
    }
    const std::vector<std::int64_t> whole_lost = dealt_out(maximum - score, lost);

    JsonWriter json;
    json.begin_object().member("schema", "classroom50/result/v1").member("classroom", run.classroom);
    json.member("assignment", run.assignment).member("assignment_type", run.assignment_type).member("owner", run.owner);
    json.member("submission", run.submission).member("commit", run.commit).member("release", run.release);
    json.member("review", run.review).member("datetime", timestamp_text(run.time) + 'Z');
    json.member("score", score).member("max-score", maximum).key("tests").begin_array();
    const auto add_test = [&](std::string_view name, bool passed, std::int64_t points, std::int64_t most,
                              std::string_view output) {
        json.begin_object().member("test-name", printable(name)).member("passed", passed).member("score", points);
        json.member("max-score", most).member("output", output).end_object();
    };
    for (std::size_t index = 0; index < judged.tests.size(); ++index) {
        const TestReport& test = *judged.tests[index];
        add_test(test.name, test.has_full_marks(), whole_earned[index], whole_earned[index] + whole_lost[index],
                 test.text);
    }
    // The format has no place for words about the whole submission.
    if (!suite.notes.empty()) add_test("notes", true, 0, 0, join(suite.notes, "\n") + '\n');
    return json.end_array().end_object().take() + '\n';
}

}  // namespace hanoi
