#include "grader/reading/runs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "grader/support/text.hpp"

namespace hanoi {

Runs::Runs(std::span<MoveSink* const> sinks, bool given_n, std::vector<SizeEvidence>* evidence)
    : sinks_(sinks), given_n_(given_n), evidence_(evidence), readings_(sinks.size()), filled_(sinks.size()) {}

void Runs::note_count_line(const Count& count) {
    const bool closes_run = run_ && !separated_ && (count == Count(run_->moves) || !expects_several());
    if (closes_run && run_->sink) {
        // Of a count before the moves and one after, keep the one that is wrong.
        std::optional<Count>& kept = readings_[*run_->sink].count_line;
        if (!kept || *kept == Count(run_->moves)) kept = count;
    }
    if (!closes_run) count_line_ = count;
    separated_ = true;
}

void Runs::note_new_answer() {
    separated_ = new_answer_ = true;
    waiting_doubt_.reset();
}

void Runs::note_gap(std::uint64_t line) {
    if (between_runs() || std::exchange(run_->ended, true) || !run_->sink) return;
    RunReading& reading = readings_[*run_->sink];
    reading.moves_set_aside = true;
    reading.notes.emplace_back(
        set_aside_note,
        fmt::format("the list of moves ends at a gap on line {}; any moves after it are set aside", line));
}

void Runs::note_doubt(const Note& reason, DoubtReach reach) {
    if (between_runs() && !waiting_doubt_) waiting_doubt_ = reason;
    if (!run_ || std::exchange(run_->ended, true) || !run_->sink) return;
    readings_[*run_->sink].unreadable = reason;
    readings_[*run_->sink].doubt_reach = reach;
}

void Runs::forget() {
    const bool had_moves = begun_ > 0;
    for (std::size_t sink = 0; sink < sinks_.size(); ++sink) {
        if (filled_[sink]) sinks_[sink]->restart();
    }
    if (evidence_ != nullptr) evidence_->clear();
    *this = Runs(sinks_, given_n_, evidence_);
    set_aside_ = had_moves;
}

bool Runs::refused() const {
    return refusal_.has_value();
}

void Runs::restart(std::size_t sink) {
    sinks_[sink]->restart();
    readings_[sink] = {};
}

std::optional<std::size_t> Runs::sink_for_only_size(bool replaces) {
    const int n = sinks_[0]->puzzle().n;
    const std::optional<int> header = run_->header;
    with_own_header_ += header == n ? 1 : 0;
    competing_ += replaces && !given_n_ && begun_ > 1 ? 0 : 1;
    if (begun_ > 1) {
        const bool is_other_size = kept_header_ == n && header && header != n;
        const bool is_better = header == n && kept_header_ != n;
        if (replaces && !given_n_ ? is_other_size : !is_better) return std::nullopt;
        set_aside_ |= replaces && !given_n_ && !(is_better && kept_header_);
        restart(0);
    }
    kept_header_ = header;
    return 0;
}

std::optional<std::size_t> Runs::sink_among_sizes() {
    const auto first_unfilled = [&](const auto& suits) -> std::optional<std::size_t> {
        for (std::size_t sink = 0; sink < sinks_.size(); ++sink) {
            if (!filled_[sink] && suits(sinks_[sink]->puzzle())) return sink;
        }
        return std::nullopt;
    };
    const auto next = first_unfilled([](const Puzzle& puzzle) { return puzzle.start != puzzle.goal; });
    if (!all_headed_) {
        if (!in_order_)
            refuse_all(
                "only some of the log's runs have a header with their size, and those are not in the order asked for");
        if (!next)
            refuse_all(fmt::format("the log holds more runs than the {} asked for", counted(sinks_.size(), "size")));
        return next;
    }
    const auto named = first_unfilled([&](const Puzzle& puzzle) { return puzzle.n == run_->header; });
    in_order_ &= named == next && named;
    const bool asked_for =
        std::ranges::any_of(sinks_, [&](const MoveSink* sink) { return sink->puzzle().n == run_->header; });
    if (!named && asked_for)
        refuse_all(fmt::format("the log holds more runs for n = {} than are asked for", *run_->header));
    return named;
}

void Runs::begin_run() {
    const bool replaces = std::exchange(new_answer_, false);
    run_ = Run{std::exchange(header_, std::nullopt)};
    separated_ = false;
    ++begun_;
    all_headed_ &= run_->header.has_value();
    if (evidence_ != nullptr) {
        const bool heads_own_run =
            run_->header && !evidence_->empty() && evidence_->back().header && evidence_->back().header != run_->header;
        if (replaces && !heads_own_run) evidence_->clear();
        if (evidence_->size() > most_disks) evidence_->pop_back();
        evidence_->push_back({run_->header, std::vector<std::size_t>(sinks_[0]->puzzle().rod_count())});
        heights_.assign(no_such_rod + 1, 0);
        return;
    }
    run_->sink = expects_several() ? sink_among_sizes() : sink_for_only_size(replaces);
    const std::optional<Note> doubt = std::exchange(waiting_doubt_, std::nullopt);
    if (!run_->sink) return;
    filled_[*run_->sink] = true;
    RunReading& reading = readings_[*run_->sink];
    reading.count_line = std::exchange(count_line_, std::nullopt);
    if (const int n = sinks_[*run_->sink]->puzzle().n; run_->header && run_->header != n && !replaces) {
        reading.notes.emplace_back(
            choice_of_run_note,
            fmt::format("the log's header speaks of n = {}, but its moves are judged for n = {}", *run_->header, n));
    }
    if (doubt) note_doubt(*doubt, DoubtReach::whole_run);
}

const Puzzle* Runs::prepare_for_move() {
    if (between_runs()) begin_run();
    header_.reset();
    if (run_->ended || (!run_->sink && evidence_ == nullptr)) return nullptr;
    return &sinks_[run_->sink.value_or(0)]->puzzle();
}

void Runs::take(const MoveBlock& block) {
    invariant(run_.has_value(), "prepare_for_move() comes before the moves");
    run_->moves += block.moves.size();
    if (run_->ended) return;
    if (run_->sink) {
        readings_[*run_->sink].moves_read += block.moves.size();
        sinks_[*run_->sink]->take(block);
    }
    if (evidence_ == nullptr) return;
    std::vector<std::size_t>& touched = evidence_->back().disks_touched;
    for (const LoggedMove move : block.moves) {
        const std::int64_t depth = -(--heights_[move.from]);
        if (move.from < touched.size() && depth > static_cast<std::int64_t>(touched[move.from]))
            touched[move.from] = depth;
        ++heights_[move.to];
    }
}

void Runs::refuse_all(const std::string& reason) {
    if (!refusal_) refusal_ = Note{unreadable_note, reason, {.setting = Setting::sizes}};
}

void Runs::explain_choice_of_run() {
    const int n = sinks_[0]->puzzle().n;
    const std::string several = "the log holds " + counted(competing_, "run");
    if (!given_n_ && (!all_headed_ || with_own_header_ > 1)) {
        refuse_all(several + ", separated by headers or totals");
    } else if (!given_n_ && with_own_header_ == 0) {
        restart(0);
        filled_[0] = false;
    } else {
        readings_[0].notes.emplace_back(choice_of_run_note,
                                        kept_header_ == n
                                            ? fmt::format("{}; the one whose header says n = {} is judged", several, n)
                                            : several + "; the first is judged");
    }
}

std::vector<RunReading> Runs::finish() {
    if (!expects_several() && competing_ > 1) explain_choice_of_run();
    if (expects_several() && !all_headed_) {
        for (std::size_t sink = 0; sink < sinks_.size(); ++sink) {
            if (filled_[sink] || sinks_[sink]->puzzle().start == sinks_[sink]->puzzle().goal) continue;
            refuse_all(
                fmt::format("{} are asked for, but the log holds {}, as far as headers, totals and brackets show",
                            counted(sinks_.size(), "size"), counted(begun_, "run")));
        }
    }
    for (std::size_t sink = 0; sink < sinks_.size(); ++sink) {
        RunReading& reading = readings_[sink];
        if (!filled_[sink]) {
            reading.unreadable = waiting_doubt_;
            reading.count_line = begun_ == 0 ? count_line_ : std::nullopt;
            if (begun_ > 0)
                reading.notes.emplace_back(choice_of_run_note,
                                           fmt::format("no run's header says n = {}", sinks_[sink]->puzzle().n));
        }
        if (refusal_) reading = {.unreadable = refusal_};
        if (!set_aside_) continue;
        reading.moves_set_aside = true;
        reading.notes.emplace_back(set_aside_note, "the log has other moves besides its answer, which are set aside");
    }
    return std::move(readings_);
}

}  // namespace hanoi
