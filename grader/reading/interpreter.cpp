// The interpreter's frame, and what stands between moves. interpret_*.cpp have the moves of each shape of log.
#include "grader/reading/interpreter.hpp"

#include <fmt/format.h>

#include <utility>

#include "grader/reading/wording/remarks.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_waiting_moves = 4096;
constexpr std::size_t most_lines_listed = 10;
constexpr std::size_t most_notes = 8;
constexpr std::size_t longest_quotation = 400;
// With this many moves read cleanly, a later misfit casts no doubt on the wording.
constexpr std::uint64_t moves_that_prove_wording = 7;

}  // namespace

MoveOrigin Interpreter::Batch::origin(std::size_t index) const {
    return {places[index].first, std::string(places[index].second.substr(0, longest_quotation))};
}

Interpreter::Interpreter(const ReadingPlan& plan, const ReadOptions& options, Runs& runs, const Puzzle& puzzle,
                         bool any_size)
    : plan_(plan),
      options_(options),
      runs_(runs),
      any_size_(any_size),
      largest_n_(puzzle.n),
      read_as_{plan.description, plan.rods.names, plan.disks.description()},
      notes_(plan.notes) {
    while (start_rod_ + 1 < puzzle.rod_count() && puzzle.start[start_rod_].empty()) ++start_rod_;
}

void Interpreter::flush() {
    if (batch_.waiting.empty()) return;
    batch_.moves = batch_.waiting;
    runs_.take(batch_);
    batch_.waiting.clear();
    batch_.places.clear();
}

bool Interpreter::in_mid_run() const {
    return !runs_.between_runs() && (plan_.answer == 0 || containers_.current() == answering_);
}

void Interpreter::note_once(const Note& note) {
    if (notes_.size() < most_notes && std::ranges::find(notes_, note.text, &Note::text) == notes_.end())
        notes_.push_back(note);
}

void Interpreter::leave_out(const Piece& piece) {
    if (std::exchange(last_left_out_, piece.line) == piece.line) return;
    ++read_as_.lines_left_out;
    const std::string_view line = trim(piece.text_in(text_));
    if (read_as_.left_out.size() < most_lines_listed) read_as_.left_out.push_back({piece.line, printable(line, 100)});
    if (options_.strict && !strict_refusal_) {
        strict_refusal_ = Note{
            unreadable_note,
            fmt::format("line {} ({}) is not just a move, and only moves are allowed", piece.line, in_quotes(line)),
            {"remove all but the moves", Setting::strict}};
    }
}

// The first few lines that are left out are listed, so only later ones may be merely counted.
std::optional<LineLesson> Interpreter::left_out_lesson() const {
    return read_as_.left_out.size() < most_lines_listed ? std::nullopt
                                                        : std::optional(LineLesson{LineLesson::Kind::left_out});
}

void Interpreter::doubt(const Piece& piece, std::string_view cause, Remedy remedy, DoubtReach reach) {
    flush();
    const bool wording_unproven = plan_.answer == 0 && moves_in_run() < moves_that_prove_wording;
    if (runs_.between_runs() || (reach == DoubtReach::rest_of_run && wording_unproven)) reach = DoubtReach::whole_run;
    const std::string text = fmt::format("line {} ({}) {}", piece.line, in_quotes(trim(piece.text_in(text_))), cause);
    runs_.note_doubt({unreadable_note, text, std::move(remedy)}, reach);
    ++epoch_;
}

const Puzzle* Interpreter::prepare_for_move() {
    if (plan_.answer != 0 && answering_ != containers_.current()) {
        answering_ = containers_.current();
        flush();
        runs_.note_new_answer();
    }
    if (runs_.between_runs()) flush();
    const Puzzle* puzzle = runs_.prepare_for_move();
    if (puzzle == nullptr || prepared_run_ == runs_.runs_begun()) return puzzle;
    prepared_run_ = runs_.runs_begun();
    ++epoch_;
    largest_size_ = largest_size(*puzzle);
    if (plan_.shape == ReadingPlan::Shape::states) states_.emplace(*puzzle, plan_.rods, plan_.top_first, any_size_);
    if (plan_.shape == ReadingPlan::Shape::actions) {
        std::map<std::string, Rod> pegs;
        for (const std::string& peg : plan_.objects->pegs) {
            pegs[peg] = plan_.rods.rod_of(sole_value(peg, 0, peg.size(), plan_.layout.dialect).value_or(Token{}));
        }
        actions_.emplace(*puzzle, *plan_.objects, std::move(pegs), any_size_);
    }
    return puzzle;
}

void Interpreter::add_move(const Piece& piece, LoggedMove move) {
    batch_.waiting.push_back(move);
    batch_.places.emplace_back(piece.line, piece.text_in(text_));
    if (batch_.waiting.size() == most_waiting_moves) flush();
}

void Interpreter::take_count_line(const Piece& piece, const Token& number) {
    flush();
    runs_.note_count_line(
        Count::parse(trim(piece.text_in(text_)).substr(0, longest_quotation)).value_or(number.value()));
}

// In a log of bare pairs, a lone rod's number that is neither the count so far nor that of a next run.
bool Interpreter::is_half_of_pair(const Token& number, std::uint64_t moves) const {
    const Wording& main = plan_.wordings[0];
    const bool bare_pairs = plan_.rods.numeric && count_words(main.example) == 0 && !main.directed;
    const bool run_may_follow = runs_.expects_several() || options_.given_n;
    return bare_pairs && !run_may_follow && moves > 0 && number.value() != moves && plan_.rods.knows(number);
}

// Returns whether the same line would be as harmless anywhere else in the run.
bool Interpreter::take_remark(const Piece& piece, Tokens tokens) {
    leave_out(piece);
    if (plan_.companions.contains(skeleton_of(tokens))) return true;
    const std::optional<int> size = size_in_header(tokens);
    if (size && *size < largest_n_ && !runs_.expects_several() && heads_part_of_task(tokens)) return false;
    if (plan_.answer != 0) {
        // Only what stands right above a list is its header: a reply's prose mentions many sizes.
        if (containers_.current() == answering_ && answering_ != 0) return false;
        if (size || count_words(tokens) > 5) runs_.note_header(tokens.size() <= 16 ? size : std::nullopt);
        return false;
    }
    const std::uint64_t moves = runs_.between_runs() ? 0 : moves_in_run();
    if (tokens.size() == 1 && tokens[0].is_number() && plan_.shape == ReadingPlan::Shape::moves) {
        if (is_half_of_pair(tokens[0], moves)) {
            doubt(piece, "looks like half a move", {"correct the line", Setting::pattern}, DoubtReach::rest_of_run);
        }
        take_count_line(piece, tokens[0]);
        return false;
    }
    const bool counts_step = any_has(tokens, step_word | move_word) && !any_has(tokens, total_word);
    const bool heads_next_run =
        size && runs_.expects_several() && std::ranges::find(tokens, number_id(moves), &Token::id) == tokens.end();
    const bool total = moves > 0 && !counts_step && !heads_next_run && is_total(tokens, moves);
    if (size && !total) runs_.note_header(size);
    const bool is_text = count_words(tokens) > 0 && !piece.state && !counts_step;
    const bool parts_runs = size || total || (runs_.expects_several() && is_text);
    if (parts_runs) runs_.note_separator();
    return !parts_runs && count_numbers(tokens) == 0;
}

void Interpreter::take_gap(const Piece& piece) {
    if (plan_.answer == 0) return leave_out(piece);
    // The answer may begin with its gap.
    if (containers_.current() == plan_.answer && answering_ != plan_.answer) prepare_for_move();
    if (containers_.current() == answering_) runs_.note_gap(piece.line);
}

void Interpreter::take_boundary(const Piece& piece) {
    flush();
    ++epoch_;
    if (piece.kind == Piece::Kind::close && containers_.current() == answering_ && answering_ != 0)
        just_after_answer_ = true;
    containers_.follow(piece);
    if (piece.kind == Piece::Kind::gap) take_gap(piece);
    if (piece.kind == Piece::Kind::forget) {
        runs_.forget();
        answering_ = prepared_run_ = 0;
    }
    if (piece.kind == Piece::Kind::thinking || piece.kind == Piece::Kind::forget) {
        note_once({left_out_note, "a <think> block is left out"});
        leave_out(piece);
        runs_.note_set_aside();
    }
}

std::optional<LineLesson> Interpreter::take(const Piece& piece, std::string_view text) {
    text_ = text;
    if (piece.kind != Piece::Kind::text && piece.kind != Piece::Kind::broken) {
        take_boundary(piece);
    } else if (plan_.shape == ReadingPlan::Shape::moves) {
        return take_worded(piece);
    } else if (plan_.shape == ReadingPlan::Shape::states) {
        take_state(piece);
    } else if (plan_.shape == ReadingPlan::Shape::actions) {
        take_action(piece);
    } else if (piece.kind == Piece::Kind::broken) {
        doubt(piece, "lacks a part of its move", {"correct the line", Setting::pattern}, DoubtReach::whole_run);
    } else if (piece.tokens.size() == 1 && piece.tokens[0].is_number()) {
        leave_out(piece);
        take_count_line(piece, piece.tokens[0]);
    } else {
        leave_out(piece);
    }
    return std::nullopt;
}

std::vector<RunReading> Interpreter::finish() {
    flush();
    std::vector<RunReading> readings = runs_.finish();
    for (RunReading& reading : readings) {
        if (plan_.shape != ReadingPlan::Shape::nothing) reading.read_as = read_as_;
        reading.notes.insert(reading.notes.begin(), notes_.begin(), notes_.end());
        if (strict_refusal_ && (!reading.unreadable || reading.doubt_reach != DoubtReach::whole_run)) {
            reading.unreadable = strict_refusal_;
            reading.doubt_reach = DoubtReach::whole_run;
        }
    }
    return readings;
}

}  // namespace hanoi
