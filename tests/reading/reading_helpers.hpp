#pragma once

#include <algorithm>
#include <deque>

#include "grader/reading/reading.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {

class RecordingSink final : public MoveSink {
public:
    explicit RecordingSink(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

    const Puzzle& puzzle() const override { return puzzle_; }
    void take(const MoveBlock& block) override {
        moves.insert(moves.end(), block.moves.begin(), block.moves.end());
        for (std::size_t index = 0; index < block.moves.size(); ++index) {
            const MoveOrigin origin = block.origin(index);
            origins.push_back(std::to_string(origin.line) + ": " + origin.text);
        }
    }
    void restart() override {
        moves.clear();
        origins.clear();
    }

    std::vector<LoggedMove> moves;
    std::vector<std::string> origins;

private:
    Puzzle puzzle_;
};

struct ReadRun {
    RunReading reading;
    std::vector<LoggedMove> moves;
    std::vector<std::string> origins;

    // As `check` words it; empty where the log was read.
    std::string refusal() const { return reading.unreadable ? worded(*reading.unreadable, Voice::command_line) : ""; }

    bool needs_review() const { return reading.unreadable || std::ranges::any_of(reading.notes, &Note::needs_review); }

    // "AC AB", with ? for a rod that the puzzle lacks; or "unreadable".
    std::string pairs() const {
        if (reading.unreadable) return "unreadable";
        std::string text;
        const auto letter = [](Rod rod) { return rod == no_such_rod ? '?' : static_cast<char>('A' + rod); };
        for (const LoggedMove move : moves)
            text += std::string(text.empty() ? "" : " ") + letter(move.from) + letter(move.to);
        return text;
    }

    // "1 2 1", with 0 for a move that names none.
    std::string disks() const {
        std::string text;
        for (const LoggedMove move : moves) text += (text.empty() ? "" : " ") + std::to_string(move.disk);
        return text;
    }
};

inline std::vector<ReadRun> read_runs_from(ByteSource& source, const std::vector<int>& sizes,
                                           const ReadOptions& options = {}, const std::string& spec = "hanoi") {
    std::deque<RecordingSink> recorders;
    std::vector<MoveSink*> sinks;
    sinks.reserve(sizes.size());
    for (const int n : sizes) sinks.push_back(&recorders.emplace_back(built_in_puzzle(spec, n)));
    std::vector<ReadRun> runs;
    ReadOptions on_all_cores = options;
    on_all_cores.workers = machine().workers;
    for (RunReading& reading : read_log(source, on_all_cores, sinks)) {
        RecordingSink& recorder = recorders[runs.size()];
        runs.push_back({std::move(reading), std::move(recorder.moves), std::move(recorder.origins)});
    }
    return runs;
}

inline std::vector<ReadRun> read_runs_of(std::string_view text, const std::vector<int>& sizes,
                                         const ReadOptions& options = {}) {
    MemorySource source(text);
    return read_runs_from(source, sizes, options);
}

inline ReadRun read_one(std::string_view text, int n = 2, const ReadOptions& options = {},
                        const std::string& spec = "hanoi") {
    MemorySource source(text);
    return read_runs_from(source, {n}, options, spec).front();
}

// How a program prints its moves: `line` has F and T for the rods, D for the disk and S for the step, each after a %.
struct Printer {
    std::string line;
    std::vector<std::string> rods{"A", "B", "C", "D"};
    std::string separator = "\n";
    std::string before;
    std::string after = "\n";

    std::string print_move(LoggedMove move, std::size_t step) const {
        std::string text;
        for (std::size_t place = 0; place < line.size(); ++place) {
            const char slot = line[place] == '%' ? line[++place] : '\0';
            if (slot == 'F' || slot == 'T') text += rods[slot == 'F' ? move.from : move.to];
            if (slot == 'D' || slot == 'S') text += std::to_string(slot == 'D' ? move.disk : step);
            if (slot == '\0') text += line[place];
        }
        return text;
    }

    std::string print(const std::vector<LoggedMove>& moves) const {
        std::string text = before;
        for (std::size_t step = 1; step <= moves.size(); ++step)
            text += (step > 1 ? separator : "") + print_move(moves[step - 1], step);
        return text + after;
    }
};

}  // namespace hanoi::testing
