#include "grader/reading/wording/unread_moves.hpp"

#include <fmt/format.h>

#include <map>

#include "grader/reading/wording/candidates.hpp"
#include "grader/reading/wording/remarks.hpp"

namespace hanoi {
namespace {

// "foo -> bar", "move it from here to there"
bool reads_as_command(Tokens tokens) {
    const auto link = std::ranges::find_if(tokens, &Token::links);
    if (link == tokens.end() || link == tokens.begin() || link + 1 == tokens.end() || any_has(tokens, prompt_word))
        return false;
    const bool directs = link->is_mark() || any_has(tokens, from_word | move_word) || tokens.size() == 3;
    return directs && (tokens.size() <= 12 || count_values(tokens) >= 2);
}

bool reads_as_data(Tokens tokens) {
    const bool bracketed =
        std::ranges::count_if(tokens, &Token::opens) >= 3 && std::ranges::count_if(tokens, &Token::closes) >= 3;
    return bracketed || (count_values(tokens) >= 8 && count_words(tokens) < 4);
}

}  // namespace

std::optional<Note> sign_of_unread_moves(const Survey& survey, std::string_view text) {
    std::map<std::size_t, std::uint64_t> lines_by_length;
    std::uint64_t drawn_lines = survey.lines_of_marks;
    for (const PieceGroup& group : survey.groups) {
        const Tokens tokens = group.first().tokens;
        // A tester still prints its headers and totals when the solver prints nothing.
        const bool frames_run = (size_in_header(tokens) || is_total(tokens, 0)) && count_values(tokens) <= 2;
        if (group.first().aside || frames_run) continue;
        const bool short_line =
            tokens.size() >= 2 && tokens.size() <= 12 && group.count >= 2 && !any_has(tokens, prompt_word);
        lines_by_length[tokens.size()] += short_line ? 1 : 0;
        drawn_lines += count_words(tokens) == 0 ? group.count : 0;
        const bool repeats = (group.samples.size() >= 2 && (group.count >= 3 || count_values(tokens) >= 2)) ||
                             lines_by_length[tokens.size()] >= 2;
        if (repeats || reads_as_command(tokens) || reads_as_data(tokens)) {
            return Note{unreadable_note,
                        line_of(group, text) + " may hold a move, but no wording with two rods fits the log",
                        {.setting = Setting::rods_or_pattern}};
        }
    }
    if (drawn_lines < 6 && text.find("\x1B[H") == std::string_view::npos) return std::nullopt;
    return Note{unreadable_note,
                "the log seems to draw the rods, and a picture cannot be read",
                {"print one move a line", Setting::pattern, "", "if it has moves"}};
}

}  // namespace hanoi
