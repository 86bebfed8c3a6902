// Parts a log's moves into runs, and pairs the runs with the sizes that were asked for.
#pragma once

#include "grader/reading/reading.hpp"

namespace hanoi {

class Runs {
public:
    // With `evidence`, no size is known yet: each run's size is noted there, and the sinks get no moves.
    Runs(std::span<MoveSink* const> sinks, bool given_n, std::vector<SizeEvidence>* evidence);

    // What stands between moves.
    void note_header(std::optional<int> size) { header_ = size; }
    void note_count_line(const Count& count);
    void note_separator() { separated_ = true; }
    // The next move begins a list, a block or a table, which replaces earlier moves where one run is expected.
    void note_new_answer();
    void note_set_aside() { set_aside_ = true; }
    // The run ends here, and its later moves are set aside.
    void note_gap(std::uint64_t line);
    // The first doubt of a run ends it. Between runs, it falls on those before and after.
    void note_doubt(const Note& reason, DoubtReach reach);
    // All that came before was not the answer.
    void forget();

    bool between_runs() const { return !run_ || separated_; }
    std::uint64_t moves_in_run() const { return run_ ? run_->moves : 0; }
    std::uint64_t runs_begun() const { return begun_; }
    bool expects_several() const { return sinks_.size() > 1; }
    // No later text can change the outcome.
    bool refused() const;

    // Begins a run if one is due. Returns its puzzle, or null where its moves go nowhere.
    const Puzzle* prepare_for_move();
    void take(const MoveBlock& block);

    std::vector<RunReading> finish();

private:
    struct Run {
        std::optional<int> header;
        std::optional<std::size_t> sink;
        std::uint64_t moves = 0;
        bool ended = false;
    };

    void begin_run();
    std::optional<std::size_t> sink_for_only_size(bool replaces);
    std::optional<std::size_t> sink_among_sizes();
    void restart(std::size_t sink);
    void explain_choice_of_run();
    void refuse_all(const std::string& reason);

    std::span<MoveSink* const> sinks_;
    bool given_n_;
    std::vector<SizeEvidence>* evidence_;
    std::vector<RunReading> readings_;
    std::vector<bool> filled_;
    std::vector<std::int64_t> heights_;  // for evidence: each rod's, less what it was at the start

    std::optional<Run> run_;
    std::optional<int> header_;
    std::optional<Count> count_line_;
    std::optional<Note> waiting_doubt_;
    bool separated_ = false;
    bool new_answer_ = false;
    bool set_aside_ = false;

    std::uint64_t begun_ = 0;
    std::uint64_t competing_ = 0;  // runs that did not replace an earlier one
    std::uint64_t with_own_header_ = 0;
    std::optional<int> kept_header_;
    bool all_headed_ = true;
    bool in_order_ = true;
    std::optional<Note> refusal_;
};

}  // namespace hanoi
