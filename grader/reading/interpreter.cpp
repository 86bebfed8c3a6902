#include "grader/reading/interpreter.hpp"

#include <fmt/core.h>

#include <utility>

#include "grader/reading/pieces/states.hpp"
#include "grader/reading/wording/remarks.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_waiting_moves = 4096;
constexpr std::size_t most_lines_listed = 10;
constexpr std::size_t most_warnings = 8;
constexpr std::size_t longest_quotation = 400;
// With this many moves read cleanly, a later misfit casts no doubt on the wording.
constexpr std::uint64_t moves_that_prove_wording = 7;

// The numbers of a move's line whose digits cannot change how it is read.
std::vector<std::pair<std::size_t, std::size_t>> free_numbers_of(const Piece& piece, const MoveFields& fields,
                                                                 const ReadingPlan& plan, std::string_view text) {
    std::vector<std::pair<std::size_t, std::size_t>> places;
    const MovePattern* pattern = plan.layout.pattern;
    if (piece.state || (pattern != nullptr && std::ranges::any_of(pattern->literal_text(), is_digit))) return places;
    // Whether many bare numbers are several moves, or bracketed ones a state, depends on their values.
    const bool all_bare = count_values(piece.tokens) > 5 && count_words(piece.tokens) == 0;
    if (all_bare || static_cast<std::size_t>(std::ranges::count_if(piece.tokens, &Token::opens)) >= plan.layout.rods)
        return places;
    Lexer lexer(text.substr(0, piece.end), piece.begin, plan.layout.dialect);
    for (Token token = lexer.next(); token.kind != TokenKind::end; token = lexer.next()) {
        const bool is_field =
            token.begin == fields.from.begin || token.begin == fields.to.begin ||
            (fields.disk && plan.disks.kind != DiskNumbering::Kind::none && token.begin == fields.disk->begin);
        // "1.0" is a number, and "1.5" is not.
        const bool has_tenths = token.end - token.begin > 2 && text[token.end - 2] == '.';
        if (!is_field && !has_tenths && (token.is_number() || token.id == time_mark))
            places.emplace_back(token.begin, token.end);
    }
    return places;
}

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
      read_as_{plan.description, plan.rods.names, plan.disks.description()},
      warnings_(plan.warnings) {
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

void Interpreter::warn_once(const std::string& warning) {
    if (warnings_.size() < most_warnings && std::ranges::find(warnings_, warning) == warnings_.end())
        warnings_.push_back(warning);
}

void Interpreter::leave_out(const Piece& piece) {
    if (std::exchange(last_left_out_, piece.line) == piece.line) return;
    ++read_as_.lines_left_out;
    const std::string_view line = trim(piece.text_in(text_));
    if (read_as_.left_out.size() < most_lines_listed) read_as_.left_out.push_back({piece.line, printable(line, 100)});
    if (options_.strict && !strict_refusal_) {
        strict_refusal_ = fmt::format("line {} ({}) is not just a move; without --strict the rest would be left out",
                                      piece.line, in_quotes(line));
    }
}

// The first few lines that are left out are listed, so only later ones may be merely counted.
std::optional<LineLesson> Interpreter::left_out_lesson() const {
    return read_as_.left_out.size() < most_lines_listed ? std::nullopt
                                                        : std::optional(LineLesson{LineLesson::Kind::left_out});
}

void Interpreter::doubt(const Piece& piece, std::string_view cause, DoubtReach reach) {
    flush();
    if (runs_.between_runs() ||
        (reach == DoubtReach::rest_of_run && plan_.answer == 0 && moves_in_run() < moves_that_prove_wording)) {
        reach = DoubtReach::whole_run;
    }
    runs_.note_doubt(fmt::format("line {} ({}) {}", piece.line, in_quotes(trim(piece.text_in(text_))), cause), reach);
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

// Returns whether the same line would be as harmless anywhere else in the run.
bool Interpreter::take_remark(const Piece& piece, Tokens tokens) {
    leave_out(piece);
    if (plan_.companions.contains(skeleton_of(tokens))) return true;
    const std::optional<int> size = size_in_header(tokens);
    if (plan_.answer != 0) {
        // Only what stands right above a list is its header: a reply's prose mentions many sizes.
        if (containers_.current() == answering_ && answering_ != 0) return false;
        if (size || count_words(tokens) > 5) runs_.note_header(tokens.size() <= 16 ? size : std::nullopt);
        return false;
    }
    const std::uint64_t moves = runs_.between_runs() ? 0 : moves_in_run();
    if (tokens.size() == 1 && tokens[0].is_number() && plan_.shape == ReadingPlan::Shape::moves) {
        const bool bare_numbers =
            plan_.rods.numeric && count_words(plan_.wordings[0].example) == 0 && !plan_.wordings[0].directed;
        if (bare_numbers && moves > 0 && tokens[0].value() != moves && plan_.rods.knows(tokens[0]) &&
            !runs_.expects_several() && !options_.given_n) {
            doubt(piece, "looks like half a move; correct the line, or pass --pattern with the wording of one move",
                  DoubtReach::rest_of_run);
        }
        flush();
        runs_.note_count_line(Count::parse(trim(piece.text_in(text_)).substr(0, 400)).value_or(tokens[0].value()));
        return false;
    }
    const bool counts_step = any_has(tokens, step_word | move_word) && !any_has(tokens, total_word);
    const bool total =
        moves > 0 && !counts_step && is_total(tokens, moves) &&
        !(size && runs_.expects_several() && std::ranges::find(tokens, number_id(moves), &Token::id) == tokens.end());
    if (size && !total) runs_.note_header(size);
    const bool parts_runs =
        size || total || (runs_.expects_several() && count_words(tokens) > 0 && !piece.state && !counts_step);
    if (parts_runs) runs_.note_separator();
    return !parts_runs && std::ranges::none_of(tokens, &Token::is_number);
}

std::optional<LineLesson> Interpreter::take_move(const Piece& piece, const Sense& sense) {
    if (count_words(sense.before) > 0) take_remark(piece, sense.before);
    if (!sense.before.empty() && sense.before.back().is_number() && sense.before.back().spaced &&
        count_words(sense.before) == 0)
        leave_out(piece);
    prepare_for_move();
    LoggedMove move{plan_.rods.rod_of(sense.fields.from), plan_.rods.rod_of(sense.fields.to)};
    const bool strange_rod = move.from == no_such_rod || move.to == no_such_rod;
    const bool terse =
        sense.exact != nullptr && !sense.exact->directed && count_words(piece.tokens) == 0 && plan_.answer == 0;
    if (strange_rod && (!plan_.rods.settled || (terse && moves_in_run() == 0))) {
        doubt(piece, "names a rod that the lines before it do not; pass --rods with the log's names",
              DoubtReach::whole_run);
        return std::nullopt;
    }
    const auto disk =
        sense.fields.disk ? plan_.disks.size_of(sense.fields.disk->value(), largest_size_) : LoggedMove::unnamed;
    if (!disk) {
        doubt(piece, "changes a number that was the same on all lines before it; pass --ignore-disks if it is no disk",
              DoubtReach::whole_run);
        return std::nullopt;
    }
    move.disk = *disk;
    add_move(piece, move);
    if (count_words(sense.after) > 0) take_remark(piece, sense.after);
    if (sense.exact == nullptr || strange_rod) return std::nullopt;
    if (!piece.repeatable) return std::nullopt;
    return LineLesson{LineLesson::Kind::move, move, free_numbers_of(piece, sense.fields, plan_, text_)};
}

void Interpreter::take_outside_answer(const Piece& piece, const Sense& sense) {
    const bool like_move = sense.kind == Sense::Kind::move || sense.kind == Sense::Kind::doubt;
    // "The smallest disk cycles A → C → B."
    const bool tells_route =
        std::ranges::count(piece.tokens, arrow_mark, &Token::id) >= 2 && count_words(piece.tokens) >= 3;
    const bool bare_move =
        like_move && !piece.aside && count_words(piece.tokens) <= 6 && !has_title_word(piece.tokens) && !tells_route;
    // Past the window, a list in another wording may be the real answer.
    if ((bare_move && just_after_answer_) ||
        (like_move && containers_.kind() == Container::list && containers_.current() > plan_.answer)) {
        doubt(
            piece,
            "looks like a move, but is not part of the list of moves before it; put it in the list, or pass --pattern",
            DoubtReach::rest_of_run);
    } else if (like_move && !piece.aside) {
        runs_.note_set_aside();
    }
    just_after_answer_ &= count_words(piece.tokens) == 0;
    take_remark(piece, piece.tokens);
}

void Interpreter::take_misfit(const Piece& piece, const Sense& sense) {
    const bool in_list = plan_.answer != 0 && containers_.kind() == Container::list;
    if (plan_.answer != 0) prepare_for_move();
    if (plan_.answer != 0 && piece.cut_off) {
        doubt(piece, "breaks off in the middle of a move; complete or remove it, or pass --pattern",
              DoubtReach::cut_off);
    } else if (in_list && count_words(piece.tokens) > 3 &&
               (sense.kind == Sense::Kind::remark || piece.tokens.size() > 12)) {
        // The writer gave up, and says so.
        flush();
        runs_.note_gap(piece.line);
        ++epoch_;
    } else if (plan_.layout.pattern != nullptr && !in_list) {
        runs_.note_set_aside();
        leave_out(piece);
    } else {
        doubt(piece,
              fmt::format("looks like a move, but does not fit the log's wording, {}; correct the line, or pass "
                          "--pattern with the wording of one move",
                          in_quotes(plan_.description)),
              DoubtReach::rest_of_run);
    }
}

std::optional<LineLesson> Interpreter::take_worded(const Piece& piece) {
    if (piece.tokens.empty() && !piece.fields && piece.kind == Piece::Kind::text) {
        leave_out(piece);
        return left_out_lesson();
    }
    const Sense sense = sense_of(piece, plan_, {runs_.between_runs(), start_rod_});
    const ContainerNumber container = containers_.current();
    const bool is_comment = piece.aside && !plan_.moves_in_comments;
    const bool in_answer =
        plan_.answer == 0 ||
        (container != 0 && (container == answering_ || container == plan_.answer ||
                            (sense.kind == Sense::Kind::move && sense.exact != nullptr && !is_comment &&
                             (container < plan_.answer || containers_.kind() == Container::list))));
    if (!in_answer) {
        take_outside_answer(piece, sense);
        return std::nullopt;
    }
    if (is_comment) {
        if (sense.kind == Sense::Kind::move && plan_.answer == 0) runs_.note_set_aside();
        take_remark(piece, piece.tokens);
        return std::nullopt;
    }
    if (sense.kind == Sense::Kind::move) return take_move(piece, sense);
    if (sense.kind == Sense::Kind::doubt || (plan_.answer != 0 && containers_.kind() == Container::list)) {
        take_misfit(piece, sense);
        return std::nullopt;
    }
    if (sense.kind == Sense::Kind::title) {
        warn_once(fmt::format("line {} ({}) is taken as a title, not a move", piece.line,
                              in_quotes(trim(piece.text_in(text_)))));
    }
    const bool harmless =
        take_remark(piece, piece.tokens) && sense.kind == Sense::Kind::remark && !runs_.between_runs();
    return harmless ? left_out_lesson() : std::nullopt;
}

void Interpreter::take_followed(const Piece& piece, const Followed& followed) {
    if (followed.move) add_move(piece, *followed.move);
    if (followed.doubt.empty()) return;
    flush();
    runs_.note_doubt(fmt::format("line {} ({}) {}; check -n and --rods", piece.line,
                                 in_quotes(trim(piece.text_in(text_))), followed.doubt),
                     DoubtReach::rest_of_run);
}

void Interpreter::take_state(const Piece& piece) {
    if (piece.state) {
        if (size_in_header(piece.tokens)) take_remark(piece, piece.tokens);
        // "Goal: [[], [], [3, 2, 1]]" is where the disks should go, not where they went.
        if (any_has(piece.tokens, target_role) && (any_has(piece.tokens, title_word) || moves_in_run() == 0))
            return leave_out(piece);
        if (prepare_for_move() != nullptr) take_followed(piece, states_->follow(*piece.state));
        return;
    }
    WrittenState row;
    const bool has_arrow = std::ranges::any_of(
        piece.tokens, [](const Token& token) { return token.is_one_of(U"→←") || token.has(to_word); });
    if (!runs_.between_runs() && (std::ranges::count_if(piece.tokens, &Token::opens) >= 2 ||
                                  (add_state_row(piece.tokens, row) && !any_has(piece.tokens, total_word)) ||
                                  (has_arrow && count_values(piece.tokens) >= 2 && !has_title_word(piece.tokens)))) {
        return doubt(
            piece,
            "looks like a state or a move, but does not fit the other states; correct the line, or pass --pattern",
            DoubtReach::rest_of_run);
    }
    if (piece.tokens.size() > 1 && is_total(piece.tokens, moves_in_run()) && !runs_.expects_several())
        return leave_out(piece);
    take_remark(piece, piece.tokens);
}

void Interpreter::take_action(const Piece& piece) {
    if (const auto action = piece.aside ? std::nullopt : parse_action(piece.text_in(text_).substr(0, 1000))) {
        if (prepare_for_move() != nullptr) take_followed(piece, actions_->follow(*action));
        return;
    }
    const Tokens tokens = piece.tokens;
    const auto first_word =
        std::ranges::find_if(tokens, [](const Token& token) { return token.is_word() && !token.has(step_word); });
    const bool begins_action =
        first_word != tokens.end() && (first_word->has(move_word) || (tokens[0].id == '(' && !runs_.between_runs()));
    const bool has_arrow = count_values(tokens) >= 2 && tokens.size() <= 8 &&
                           std::ranges::find(tokens, arrow_mark, &Token::id) != tokens.end();
    if (!piece.aside && (begins_action || has_arrow)) {
        return doubt(
            piece,
            "looks like a move, but is not an action like the plan's others; correct the line, or pass --pattern",
            DoubtReach::rest_of_run);
    }
    leave_out(piece);
    if (runs_.expects_several() && (piece.aside || any_has(tokens, total_word | disks_word | title_word)))
        runs_.note_separator();
}

void Interpreter::take_boundary(const Piece& piece) {
    flush();
    ++epoch_;
    if (piece.kind == Piece::Kind::close && containers_.current() == answering_ && answering_ != 0)
        just_after_answer_ = true;
    containers_.follow(piece);
    if (piece.kind == Piece::Kind::gap && plan_.answer != 0 && containers_.current() == answering_)
        runs_.note_gap(piece.line);
    if (piece.kind == Piece::Kind::gap && plan_.answer != 0 && containers_.current() == plan_.answer &&
        answering_ != plan_.answer) {
        prepare_for_move();
        runs_.note_gap(piece.line);
    }
    if (piece.kind == Piece::Kind::gap && plan_.answer == 0) leave_out(piece);
    if (piece.kind == Piece::Kind::forget) {
        runs_.forget();
        answering_ = prepared_run_ = 0;
    }
    if (piece.kind == Piece::Kind::thinking || piece.kind == Piece::Kind::forget) {
        warn_once("a <think> block is left out");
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
        doubt(piece, "lacks a part of its move; correct the line, or pass --pattern", DoubtReach::whole_run);
    } else if (piece.tokens.size() == 1 && piece.tokens[0].is_number()) {
        leave_out(piece);
        runs_.note_count_line(
            Count::parse(trim(piece.text_in(text_)).substr(0, 400)).value_or(piece.tokens[0].value()));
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
        reading.warnings.insert(reading.warnings.begin(), warnings_.begin(), warnings_.end());
        if (strict_refusal_ && (!reading.unreadable || reading.doubt_reach != DoubtReach::whole_run)) {
            reading.unreadable = strict_refusal_;
            reading.doubt_reach = DoubtReach::whole_run;
        }
    }
    return readings;
}

}  // namespace hanoi
