#include <fmt/format.h>

#include <utility>

#include "grader/reading/fast/fast_reader.hpp"

namespace hanoi {
namespace {

constexpr Limit line_limit{"line length", 1U << 20U, "bytes"};
constexpr std::size_t refill_bytes = 256U << 10U;
// Less text than this is read sooner than learnt.
constexpr std::size_t least_bytes_to_learn_for = 64;
// After this much text without a new line, it pays to start more threads.
constexpr std::size_t steady_bytes = 128U << 10U;

class MainPass {
public:
    MainPass(TextWindow& window, Splitter& splitter, Interpreter& interpreter, const Runs& runs, const Workers& workers)
        : window_(window), splitter_(splitter), interpreter_(interpreter), runs_(runs), workers_(workers) {}

    std::optional<Note> run(bool fast_path) {
        for (std::size_t unbroken_bytes = 0; !runs_.refused() && refill();) {
            if (fast_path && take_fast_step()) continue;
            const std::size_t bytes = take_general_step(fast_path);
            unbroken_bytes = splitter_.in_unbroken_text() ? unbroken_bytes + bytes : 0;
            if (unbroken_bytes > line_limit.value) {
                return Note{unreadable_note,
                            fmt::format("line {} goes on without a move {}", splitter_.line(), past_limit(line_limit)),
                            {"print one move a line", Setting::pattern}};
            }
        }
        pieces_.clear();
        splitter_.finish(pieces_);
        for (const Piece& piece : pieces_) interpreter_.take(piece, window_.text());
        return std::nullopt;
    }

private:
    // False at the end of the text.
    bool refill() {
        if (!window_.complete() && place_ + Splitter::lookahead >= window_.text().size()) {
            interpreter_.flush();
            window_.drop(std::exchange(place_, 0));
            window_.extend_to(refill_bytes);
        }
        return place_ < window_.text().size();
    }

    bool at_repeatable_place() const {
        return (splitter_.between_lines() || splitter_.in_list()) && interpreter_.in_mid_run();
    }

    void forget_stale_memos() {
        if (std::exchange(epoch_, interpreter_.epoch()) == interpreter_.epoch()) return;
        fast_.lines = {};
        fast_.states = {};
    }

    // False where the next line is one for the general reader.
    bool take_fast_step() {
        forget_stale_memos();
        if (fast_.lines.empty() || steps_to_rest_ > 0 || !at_repeatable_place()) return false;
        const std::pair before{place_, splitter_.line()};
        if (!fast_.states.empty()) {
            fast_.read_among_states();
        } else if (steady_ >= steady_bytes && !splitter_.in_list()) {
            steady_ = 0;
            fast_.read_file(workers_);
            return true;
        } else {
            fast_.read_window();
        }
        const bool advanced = before != std::pair{place_, splitter_.line()};
        steady_ += place_ - before.first;
        // A log whose lines all differ, as with a drawing on each, should not pay for the attempts.
        misses_ = advanced ? 0 : misses_ + 1;
        if (misses_ > 64) steps_to_rest_ = std::min<std::size_t>(misses_, 1024);
        return advanced;
    }

    std::size_t take_general_step(bool learns) {
        const std::string_view text = window_.text();
        const bool began_between = splitter_.between_lines() || splitter_.in_list();
        const bool began_in_list = splitter_.in_list();
        const std::uint64_t first_line = splitter_.line();
        const std::size_t begin = place_;
        pieces_.clear();
        place_ = splitter_.step(text, begin, window_.complete(), pieces_);
        std::optional<LineMemo> memo;
        for (const Piece& piece : pieces_) memo = interpreter_.take(piece, text);
        steady_ = 0;
        if (steps_to_rest_ > 0) --steps_to_rest_;
        if (pieces_.empty() && !began_in_list) memo = {LineMemo::Kind::blank};
        if (!learns || !memo || pieces_.size() > 1 || !began_between || steps_to_rest_ > 0 || !at_repeatable_place() ||
            text.size() - place_ < least_bytes_to_learn_for)
            return place_ - begin;
        forget_stale_memos();
        const bool whole_lines = !began_in_list && text[place_ - 1] == '\n';
        const bool repeatable = pieces_.empty() || pieces_[0].repeatable;
        if (memo->kind != LineMemo::Kind::state) {
            if (repeatable && (began_in_list || (whole_lines && splitter_.line() == first_line + 1)))
                fast_.lines.learn(text, begin, place_, *memo);
        } else if (whole_lines && interpreter_.stacks() != nullptr) {
            fast_.states.learn(text.substr(begin, place_ - begin), *interpreter_.stacks());
        }
        return place_ - begin;
    }

    TextWindow& window_;
    Splitter& splitter_;
    Interpreter& interpreter_;
    const Runs& runs_;
    const Workers& workers_;
    std::vector<Piece> pieces_;
    std::size_t place_ = 0;
    FastReader fast_{window_, interpreter_, place_, splitter_};
    std::uint64_t epoch_ = 0;
    std::size_t steady_ = 0;
    std::size_t misses_ = 0;
    std::size_t steps_to_rest_ = 0;
};

}  // namespace

std::optional<Note> run_main_pass(TextWindow& window, const ReadingPlan& plan, Interpreter& interpreter,
                                  const Runs& runs, const ReadOptions& options) {
    const Answer& answer = plan.answer;
    const std::size_t end = std::min(answer.end, window.text().size());
    const std::string after(window.text().substr(end));
    Splitter splitter(plan.layout, line_at_offset(window.text(), answer.begin));
    interpreter.pass_over(window.text().substr(0, answer.begin), 1);
    window.truncate(end);
    window.drop(answer.begin);
    std::optional<Note> refusal =
        MainPass(window, splitter, interpreter, runs, *options.workers).run(options.fast_path);
    interpreter.pass_over(after, splitter.line());
    return refusal;
}

}  // namespace hanoi
