// Judges a list of moves with no reader in between, in blocks of any size.
#pragma once

#include "grader/judge/judge.hpp"
#include "grader/judge/run_judge.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {

using MoveList = std::vector<LoggedMove>;

inline Casebook casebook_of(const std::string& spec, LogOptions options = {}) {
    return {std::make_shared<Spec>(load_spec(spec)), std::move(options)};
}

inline Result judged_run(const Casebook& book, int n, const MoveList& moves, std::size_t block_moves = 100'000) {
    RunJudge judge(book.at(n), &book.spec());
    for (std::size_t first = 0; first < moves.size(); first += block_moves) {
        judge.take({std::span(moves).subspan(first, std::min(block_moves, moves.size() - first)),
                    [&](std::size_t index) { return MoveOrigin{first + index + 1, "the line"}; }});
    }
    Result result = unjudged_result(book.at(n), Verdict::missing, "log");
    result.read_as = ReadAs{.rods = result.puzzle->rod_names};
    judge.conclude(result);
    return result;
}

inline std::vector<std::string> diagnosis_codes(const Result& result) {
    std::vector<std::string> codes;
    codes.reserve(result.diagnosis.size());
    for (const Diagnosis& diagnosis : result.diagnosis) codes.emplace_back(code_of(diagnosis.cause));
    return codes;
}

// Makes one of the legal moves, which `random` chooses, and returns it.
template <typename Random>
LoggedMove make_random_move(const Puzzle& puzzle, Position& position, Random& random) {
    while (true) {
        const LoggedMove move{static_cast<Rod>(random() % puzzle.rod_count()),
                              static_cast<Rod>(random() % puzzle.rod_count())};
        if (broken_rule(puzzle.rules, position, move)) continue;
        make_move(position, move.rods());
        return move;
    }
}

}  // namespace hanoi::testing
