// The interpreter's steps over a log that names each move's rods.
#include <fmt/format.h>

#include "grader/reading/interpreter.hpp"
#include "grader/reading/wording/mentions.hpp"
#include "grader/reading/wording/remarks.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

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

// Close after a list, such a line may be one more move rather than a remark on the list.
bool may_continue_list(Tokens tokens, bool like_move, const Wording& wording) {
    // `moves.append([1, 0, 2])`
    const bool has_element = !wording.example.empty() && wording.example[0].opens() &&
                             !std::ranges::search(tokens, wording.example, same_shape).empty();
    if (has_element && count_words(tokens) <= 2 && count_values(tokens) == count_values(wording.example) &&
        any_mark(tokens, U"("))
        return true;
    // "The smallest disk cycles A → C → B."
    const bool tells_route = std::ranges::count(tokens, arrow_mark, &Token::id) >= 2 && count_words(tokens) >= 3;
    return like_move && count_words(tokens) <= 6 && !has_title_word(tokens) && !tells_route;
}

}  // namespace

std::optional<LineLesson> Interpreter::take_move(const Piece& piece, const Sense& sense) {
    if (count_words(sense.before) > 0) take_remark(piece, sense.before);
    if (count_values(sense.before) > 0) leave_out(piece);
    prepare_for_move();
    LoggedMove move{plan_.rods.rod_of(sense.fields.from), plan_.rods.rod_of(sense.fields.to)};
    const bool strange_rod = move.from == no_such_rod || move.to == no_such_rod;
    const bool terse =
        sense.exact != nullptr && !sense.exact->directed && count_words(piece.tokens) == 0 && plan_.answer == 0;
    if (strange_rod && (!plan_.rods.settled || (terse && moves_in_run() == 0))) {
        doubt(piece, "names a rod that the lines before it do not", {.setting = Setting::rods}, DoubtReach::whole_run);
        return std::nullopt;
    }
    const auto disk =
        sense.fields.disk ? plan_.disks.size_of(sense.fields.disk->value(), largest_size_) : LoggedMove::unnamed;
    if (!disk) {
        doubt(piece, "changes a number that was the same on all lines before it",
              {.setting = Setting::ignore_disks, .condition = "if it is no disk"}, DoubtReach::whole_run);
        return std::nullopt;
    }
    move.disk = *disk;
    add_move(piece, move);
    if (count_words(sense.after) > 0) take_remark(piece, sense.after);
    if (sense.exact == nullptr || strange_rod || !piece.repeatable) return std::nullopt;
    return LineLesson{LineLesson::Kind::move, move, free_numbers_of(piece, sense.fields, plan_, text_)};
}

void Interpreter::take_outside_answer(const Piece& piece, const Sense& sense) {
    const bool like_move = sense.kind == Sense::Kind::move || sense.kind == Sense::Kind::doubt;
    const bool continues =
        just_after_answer_ && !piece.aside && may_continue_list(piece.tokens, like_move, plan_.wordings[0]);
    // Past the window, a list in another wording may be the real answer.
    const bool in_later_list = containers_.kind() == Container::list && containers_.current() > plan_.answer;
    if (continues || (like_move && in_later_list)) {
        doubt(piece, "looks like a move, but is not part of the list of moves before it",
              {"put it in the list", Setting::pattern}, DoubtReach::rest_of_run);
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
        doubt(piece, "breaks off in the middle of a move", {"complete or remove it", Setting::pattern},
              DoubtReach::cut_off);
    } else if (in_list && count_words(piece.tokens) > 3 &&
               (sense.kind == Sense::Kind::remark || piece.tokens.size() > 12)) {
        // The writer gave up, and says so.
        flush();
        runs_.note_gap(piece.line);
        ++epoch_;
    } else if (plan_.layout.pattern != nullptr && !in_list &&
               !plan_.layout.pattern->begins_like(piece.tokens, plan_.layout.dialect)) {
        runs_.note_set_aside();
        leave_out(piece);
    } else {
        doubt(piece, "looks like a move, but does not fit the log's wording, " + in_quotes(plan_.description),
              {"correct the line", Setting::pattern}, DoubtReach::rest_of_run);
    }
}

bool Interpreter::is_in_answer(bool exact_move) const {
    if (plan_.answer == 0) return true;
    const ContainerNumber container = containers_.current();
    if (container == 0) return false;
    if (container == answering_ || container == plan_.answer) return true;
    // An earlier container may be another run's answer, and a list past the window replaces the plan's.
    return exact_move && (container < plan_.answer || containers_.kind() == Container::list);
}

std::optional<LineLesson> Interpreter::take_worded(const Piece& piece) {
    if (piece.tokens.empty() && !piece.fields && piece.kind == Piece::Kind::text) {
        leave_out(piece);
        return left_out_lesson();
    }
    const Sense sense = sense_of(piece, plan_, {runs_.between_runs(), start_rod_});
    const bool is_comment = piece.aside && !plan_.moves_in_comments;
    if (!is_in_answer(sense.kind == Sense::Kind::move && sense.exact != nullptr && !is_comment)) {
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
        note_once({left_out_note, fmt::format("line {} ({}) is taken as a title, not a move", piece.line,
                                              in_quotes(trim(piece.text_in(text_))))});
    }
    const bool harmless =
        take_remark(piece, piece.tokens) && sense.kind == Sense::Kind::remark && !runs_.between_runs();
    return harmless ? left_out_lesson() : std::nullopt;
}

}  // namespace hanoi
