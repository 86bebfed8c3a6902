#pragma once

#include "grader/reading/fast/known_lines.hpp"
#include "grader/reading/follow/state_follower.hpp"
#include "grader/reading/runs.hpp"
#include "grader/reading/wording/sense.hpp"

namespace hanoi {

// Takes a log's pieces in order, and turns them into the moves and the boundaries of runs.
class Interpreter {
public:
    Interpreter(const ReadingPlan& plan, const ReadOptions& options, Runs& runs, const Puzzle& puzzle, bool any_size);

    // `text` is what the piece was cut from, and must last until flush().
    std::optional<LineLesson> take(const Piece& piece, std::string_view text);
    // Hands on the moves that are waiting.
    void flush();

    // Changes whenever the lessons so far stop holding.
    std::uint64_t epoch() const { return epoch_; }
    // Whether a line may be read by its lesson now.
    bool in_mid_run() const;
    void count_left_out(std::uint64_t lines) { read_as_.lines_left_out += lines; }

    std::vector<RunReading> finish();

private:
    class Batch final : public MoveBlock {
    public:
        MoveOrigin origin(std::size_t index) const override;
        std::vector<LoggedMove> waiting;
        std::vector<std::pair<std::uint64_t, std::string_view>> places;
    };

    void take_boundary(const Piece& piece);
    void take_gap(const Piece& piece);
    void take_count_line(const Piece& piece, const Token& number);
    bool is_half_of_pair(const Token& number, std::uint64_t moves) const;
    bool is_in_answer(bool exact_move) const;
    std::optional<LineLesson> take_worded(const Piece& piece);
    std::optional<LineLesson> take_move(const Piece& piece, const Sense& sense);
    void take_outside_answer(const Piece& piece, const Sense& sense);
    void take_misfit(const Piece& piece, const Sense& sense);
    void take_state(const Piece& piece);
    void take_action(const Piece& piece);
    void take_followed(const Piece& piece, const Followed& followed);
    bool take_remark(const Piece& piece, Tokens tokens);
    void leave_out(const Piece& piece);
    std::optional<LineLesson> left_out_lesson() const;
    void doubt(const Piece& piece, std::string_view cause, Remedy remedy, DoubtReach reach);
    void note_once(const Note& note);
    const Puzzle* prepare_for_move();
    void add_move(const Piece& piece, LoggedMove move);
    std::uint64_t moves_in_run() const { return runs_.moves_in_run() + batch_.waiting.size(); }

    const ReadingPlan& plan_;
    const ReadOptions& options_;
    Runs& runs_;
    bool any_size_;
    int largest_n_;
    Rod start_rod_ = 0;
    std::string_view text_;
    Batch batch_;
    ContainerStack containers_;
    ContainerNumber answering_ = 0;  // the container of the latest move
    bool just_after_answer_ = false;
    std::uint64_t epoch_ = 0;
    std::uint64_t prepared_run_ = 0;
    DiskSize largest_size_ = 0;
    std::optional<StateFollower> states_;
    std::optional<PlanFollower> actions_;
    ReadAs read_as_;
    std::uint64_t last_left_out_ = 0;
    std::vector<Note> notes_;
    std::optional<Note> strict_refusal_;
};

}  // namespace hanoi
