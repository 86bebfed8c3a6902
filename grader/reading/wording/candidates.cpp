#include "grader/reading/wording/candidates.hpp"

#include <fmt/format.h>

#include "grader/reading/wording/remarks.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

bool reads_as_title(Tokens tokens, const Wording& wording) {
    const bool totals = any_has(tokens, total_word) && !wording.directed && std::ranges::none_of(tokens, &Token::opens);
    const bool asks = any_has(tokens, prompt_word) && !any_has(tokens, move_word | disk_word);
    return has_title_word(tokens) || tokens.back().id == ':' || totals || asks;
}

// "Move 1 disks from A to C" is the whole solution for one disk.
bool moves_the_only_disk(Tokens tokens) {
    return size_in_header(tokens) == 1 && any_has(tokens, move_word) && !any_has(tokens, title_word | total_word);
}

// As the padding of a drawing does.
bool often_repeats_value(const Candidate& candidate) {
    std::uint64_t repeats = 0;
    for (const PieceSample& sample : candidate.group->samples) {
        const MoveFields fields = candidate.wording.fields_in(sample.piece);
        repeats += fields.from.id == fields.to.id ? sample.count : 0;
    }
    return repeats * 5 >= candidate.group->count;
}

// The first of three moves may have a prompt glued to it, and the other two end on one rod.
bool follows_prompted_twin(const PieceGroup& group, const Survey& survey) {
    const std::size_t length = group.first().tokens.size();
    return group.samples.size() == 2 && std::ranges::any_of(survey.groups, [&](const PieceGroup& other) {
               const Tokens tokens = other.first().tokens;
               return tokens.size() > length && other.first().line < group.first().line &&
                      skeleton_of(tokens.last(length)) == group.skeleton;
           });
}

bool could_be_main(const Candidate& candidate, Tokens tokens, const Survey& survey, bool one_disk) {
    const Wording& wording = candidate.wording;
    const std::uint64_t count = candidate.group->count;
    if (candidate.title && !(one_disk && moves_the_only_disk(tokens))) return false;
    // A whole list that was not recognised as one.
    if (count == 1 && !one_disk && count_values(tokens) > 10) return false;
    if (wording.directed) return true;
    const bool bare = count_words(tokens) == 0;
    const bool numeric = wording.example[wording.from].is_number();
    const bool names_three = count_values(tokens) > 2 && !numeric && wording.ambiguous;
    if (names_three && !candidate.is_regular()) return false;
    if (bare && numeric && is_row_of_drawing(*candidate.group, survey)) return false;
    // A faulty recursion may print one move again and again.
    const bool stuck = (bare || wording.disk) && count_values(tokens) <= 3 && !any_mark(tokens, U"|[=") &&
                       !often_repeats_value(candidate);
    return (wording.varies && count >= 2) || (bare && count < 3) || stuck || (one_disk && count == 1) ||
           (count == 2 && follows_prompted_twin(*candidate.group, survey));
}

double weight_of_line(const Candidate& candidate, Tokens tokens) {
    const Wording& wording = candidate.wording;
    const Token& from = wording.example[wording.from];
    const bool repeats = candidate.group->count >= 3;
    double weight = wording.directed ? 4 : 1;
    if (repeats && !wording.varies) weight *= 0.2;
    if (is_trace(tokens) || wording.ambiguous) weight *= 0.1;
    if (!wording.directed && !from.is_number()) weight *= repeats || from.has(rod_name) ? 1.5 : 0.9;
    if (!wording.directed && often_repeats_value(candidate)) weight *= 0.1;
    return candidate.is_comment() ? weight * 0.001 : weight;
}

}  // namespace

bool is_row_of_drawing(const PieceGroup& group, const Survey& survey) {
    std::uint64_t other_rows = 0;
    for (const PieceGroup& other : survey.groups) {
        const Tokens tokens = other.first().tokens;
        const bool is_row =
            tokens.size() > 1 && count_words(tokens) == 0 && count_numbers(tokens) > 0 && !any_mark(tokens, U"→←");
        if (is_row && other.container == group.container && count_values(tokens) != count_values(group.first().tokens))
            other_rows += other.count;
    }
    return other_rows >= 3 && other_rows * 3 >= group.count;
}

Candidate weigh(const PieceGroup& group, Wording wording, const Survey& survey, const Puzzle& puzzle) {
    Candidate candidate{&group, std::move(wording)};
    const Wording& found = candidate.wording;
    const auto count = static_cast<double>(group.count);
    if (found.example.empty() || survey.containers[group.container] == Container::list) {
        // A lone "From: A, To: C" may state the task.
        candidate.weight = group.count == 1 && group.container == 0 ? 2 : count * 8;
        return candidate;
    }
    const Tokens tokens = Tokens(found.example).subspan(prompt_length(found.example, std::min(found.from, found.to)));
    candidate.title = !candidate.is_regular() && reads_as_title(tokens, found);
    if (!could_be_main(candidate, tokens, survey, all_disks(puzzle.start).size() <= 1)) return candidate;
    // Of two that weigh the same, the one without a prompt.
    candidate.weight = count * weight_of_line(candidate, tokens) - 1e-6 * static_cast<double>(found.example.size());
    return candidate;
}

bool repeats_start_of(const Candidate& later, const Candidate& answer) {
    const auto move_of = [](const Candidate& candidate, std::size_t turn) {
        const MoveFields fields =
            candidate.wording.fields_in(candidate.group->samples[candidate.group->order[turn]].piece);
        return std::pair{fields.from.id, fields.to.id};
    };
    for (std::size_t turn = 0; turn < std::min(later.group->order.size(), answer.group->order.size()); ++turn) {
        if (move_of(later, turn) != move_of(answer, turn)) return false;
    }
    return later.group->count <= answer.group->count;
}

std::string line_of(const PieceGroup& group, std::string_view text) {
    return fmt::format("line {} ({})", group.first().line, in_quotes(trim(group.first().text_in(text))));
}

}  // namespace hanoi
