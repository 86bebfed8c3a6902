// The one record of a judged run. Every view (text, JSON, pages, CI formats) is drawn from it.
#pragma once

#include <memory>

#include "grader/puzzle/count.hpp"
#include "grader/puzzle/legality.hpp"
#include "grader/reading/reading.hpp"

namespace hanoi {

enum class Verdict { solved, illegal, wrong_goal, incomplete, no_moves, unreadable, missing };
constexpr std::array<std::string_view, 7> verdict_codes{"solved",   "illegal",    "wrong_goal", "incomplete",
                                                        "no_moves", "unreadable", "missing"};
constexpr std::string_view code_of(Verdict verdict) {
    return verdict_codes[static_cast<std::size_t>(verdict)];
}

enum class RunFault { compile_error, crash, timeout, memory_limit, output_limit, missing_function };
constexpr std::array<std::string_view, 6> run_fault_codes{"compile_error", "crash",        "timeout",
                                                          "memory_limit",  "output_limit", "missing_function"};
constexpr std::string_view code_of(RunFault fault) {
    return run_fault_codes[static_cast<std::size_t>(fault)];
}

// The first illegal move. It was tried in Result::last_position.
struct Fault {
    std::uint64_t move = 0;  // from 1
    std::uint64_t line = 0;  // from 1
    Rule rule = Rule::unknown_rod;
    std::string message;
    std::string text;  // the log's line
    LoggedMove attempted;
};

struct Diagnosis {
    std::string code;
    std::string message;
};

// Legal moves for a view to draw.
struct Stretch {
    std::uint64_t first_move = 1;
    Position before;
    std::vector<Move> moves;
};

// Which record of a data set held the log.
struct RecordLabel {
    std::uint64_t line = 0;
    std::vector<std::pair<std::string, std::string>> kept;  // each field's name, and its value as JSON
};

struct Result {
    std::string file;
    std::string spec;
    std::optional<int> n;
    std::optional<RecordLabel> record;
    std::shared_ptr<const Puzzle> puzzle;  // null only where n or the spec could not be found

    Verdict verdict = Verdict::missing;
    std::uint64_t moves = 0;       // the legal ones
    std::uint64_t moves_read = 0;  // legal or not
    std::string fingerprint;       // alike for runs of one length that open with the same moves; empty without moves
    std::optional<Fault> fault;
    Position last_position;  // after the last legal move; empty where nothing was replayed

    std::optional<Count> reference_moves;
    bool reference_proven = false;
    std::optional<Count> start_distance;
    std::optional<Count> remaining;
    std::optional<std::uint64_t> first_wasted_move;
    double score = 0;

    std::vector<Diagnosis> diagnosis;
    std::vector<Stretch> replay;
    std::optional<ReadAs> read_as;
    std::optional<Count> count_line;  // a number alone on a line, before or after the moves
    bool moves_set_aside = false;
    std::vector<std::string> warnings;

    bool from_program = false;  // `file` is a program, so lines are those of its output
    std::optional<RunFault> run_fault;
    std::string run_message;  // the first lines from the compiler or the program

    bool needs_review = false;
    std::vector<std::string> review_reasons;  // each is among the warnings too

    void flag_for_review(const std::string& reason) {
        needs_review = true;
        warnings.push_back(reason);
        review_reasons.push_back(reason);
    }
    bool longer_than_reference() const { return reference_moves && Count(moves) > *reference_moves; }
};

}  // namespace hanoi
