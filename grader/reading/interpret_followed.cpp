// The interpreter's steps over states and planners' actions, from which the moves follow.
#include <fmt/format.h>

#include "grader/reading/interpreter.hpp"
#include "grader/reading/pieces/states.hpp"
#include "grader/reading/wording/remarks.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

bool is_like_state_or_move(Tokens tokens) {
    if (std::ranges::count_if(tokens, &Token::opens) >= 2) return true;
    if (WrittenState row; add_state_row(tokens, row) && !any_has(tokens, total_word)) return true;
    return std::ranges::any_of(tokens, &Token::links) && count_values(tokens) >= 2 && !has_title_word(tokens);
}

}  // namespace

void Interpreter::take_followed(const Piece& piece, const Followed& followed) {
    if (followed.move) add_move(piece, *followed.move);
    if (followed.doubt.empty()) return;
    flush();
    runs_.note_doubt({unreadable_note,
                      fmt::format("line {} ({}) {}", piece.line, in_quotes(trim(piece.text_in(text_))), followed.doubt),
                      {.setting = Setting::sizes, .condition = "if the size is wrong"}},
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
    if (!runs_.between_runs() && is_like_state_or_move(piece.tokens)) {
        return doubt(piece, "looks like a state or a move, but does not fit the other states",
                     {"correct the line", Setting::pattern}, DoubtReach::rest_of_run);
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
    const bool has_arrow = count_values(tokens) >= 2 && tokens.size() <= 8 && any_mark(tokens, U"→");
    if (!piece.aside && (begins_action || has_arrow)) {
        return doubt(piece, "looks like a move, but is not an action like the plan's others",
                     {"correct the line", Setting::pattern}, DoubtReach::rest_of_run);
    }
    leave_out(piece);
    if (runs_.expects_several() && (piece.aside || any_has(tokens, total_word | disks_word | title_word)))
        runs_.note_separator();
}

}  // namespace hanoi
