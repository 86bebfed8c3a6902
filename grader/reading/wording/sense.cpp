#include "grader/reading/wording/sense.hpp"

#include "grader/reading/wording/mentions.hpp"
#include "grader/reading/wording/remarks.hpp"
#include "grader/reading/wording/strangers.hpp"

namespace hanoi {
namespace {

// The wording's shape with a word such as "undefined" in one rod's place is a move to a rod that does not exist.
bool fits(Tokens tokens, const Wording& wording, const RodNames& rods) {
    if (tokens.size() != wording.example.size()) return false;
    const bool one_known = rods.knows(tokens[wording.from]) || rods.knows(tokens[wording.to]);
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (same_shape(tokens[place], wording.example[place])) continue;
        const bool in_slot = place == wording.from || place == wording.to;
        if (!in_slot || tokens[place].is_mark() || !(rods.knows(tokens[place]) || (one_known && wording.directed)))
            return false;
    }
    return one_known || wording.directed;
}

// A line, parted around a stretch that has a wording's shape.
struct GluedLine {
    Tokens before;
    Tokens move;
    Tokens after;
};

bool is_terse(const Wording& wording) {
    return !wording.directed && count_words(wording.example) == 0;
}

// Only marks come before the move. Before bare numbers, those must end as a prompt does.
bool is_decorated(const GluedLine& line, const Wording& wording, RunPlace place) {
    const Tokens before = line.before;
    const bool sign_prompts = place.first_move && !before.empty() && before.back().is_one_of(U":?>=");
    const bool asks_for_n = sign_prompts && before[0].id == 'n' && before.size() == 2;
    if (asks_for_n) return true;
    if (count_words(before) > 0 || count_values(before) > 0) return false;
    return !is_terse(wording) || !line.move[0].is_number() || sign_prompts;
}

bool is_prompted(const GluedLine& line, const Wording& wording, RunPlace place) {
    const Tokens before = line.before;
    if (count_words(before) == 0) return false;
    if (any_has(before, prompt_word)) return true;
    const bool wordy = count_words(wording.example) >= 2;
    const bool asks_for_disks = any_has(before, disks_word);
    if (!place.first_move && !wordy && !asks_for_disks) return false;
    // "Rods: 1 2 3" is no answer to a prompt, followed by a move.
    const bool answered = before.size() > 1 && before.back().is_number() &&
                          before[before.size() - 2].is_one_of(U":?=") && (asks_for_disks || !is_terse(wording));
    return answered || before.back().is_one_of(U":?>.!") || (wordy && line.move[0].capital);
}

// "Tower of Hanoi: A -> C" may be a title, or a title and the first move.
bool may_be_title(const GluedLine& line, const Wording& wording, const RodNames& rods, RunPlace place) {
    const bool names_puzzle = std::ranges::find(line.before, word_id(U"hanoi"), &Token::id) != line.before.end();
    const bool asks = any_has(line.before, prompt_word | disks_word | size_word) || any_mark(line.before, U"?");
    const bool start_to_last =
        rods.rod_of(line.move[wording.from]) == place.start && line.move[wording.to].id == rods.ids.back();
    return names_puzzle && !asks && start_to_last && count_words(wording.example) == 0;
}

// The stretch is part of something longer: "-1 2", "A -> C2", "A -> B -> C" or a heading.
bool runs_on(const GluedLine& line) {
    if (!line.before.empty() && line.before.back().id == '-' && !line.move[0].spaced && line.move[0].is_number())
        return true;
    if (line.after.empty()) return false;
    const Token& next = line.after[0];
    return (next.is_value() && !next.spaced && line.move.back().is_value()) || next.is_one_of(U"→←") ||
           line.after.back().id == ':';
}

bool drawing_follows(const GluedLine& line) {
    return !line.after.empty() && count_words(line.after) == 0 &&
           (line.after[0].is_one_of(U"|[(") || line.move.back().is_one_of(U"|"));
}

bool is_harmless_ending(const GluedLine& line, const Wording& wording, const RodNames& rods, bool decorated) {
    const Tokens after = line.after;
    if (count_words(after) == 0 && count_values(after) == 0) return true;
    if (is_terse(wording) || (has_title_word(after) && !after[0].capital)) return false;
    if (drawing_follows(line)) return true;
    const bool total_follows = after[0].capital && any_has(after, total_word);
    return decorated && (total_follows || (rod_mentions(after, rods).empty() && !any_has(after, denial_word)));
}

std::optional<Sense> glued_move(Tokens tokens, const Wording& wording, const ReadingPlan& plan, RunPlace place) {
    const std::size_t length = wording.example.size();
    for (std::size_t begin = 0; length > 0 && begin + length <= tokens.size(); ++begin) {
        const GluedLine line{tokens.first(begin), tokens.subspan(begin, length), tokens.subspan(begin + length)};
        if (!std::ranges::equal(line.move, wording.example, same_shape)) continue;
        if (!plan.rods.knows(line.move[wording.from]) || !plan.rods.knows(line.move[wording.to])) continue;
        const bool decorated = is_decorated(line, wording, place);
        if ((!decorated && !is_prompted(line, wording, place)) || any_has(line.before, denial_word)) continue;
        if (runs_on(line) || !is_harmless_ending(line, wording, plan.rods, decorated)) continue;
        if (may_be_title(line, wording, plan.rods, place)) return Sense{Sense::Kind::doubt};
        if (count_words(line.before) > 0 &&
            kind_of_stranger(line.before, plan, {true, place.start}) == Sense::Kind::doubt)
            continue;
        return Sense{Sense::Kind::move, wording.fields_in(line.move), nullptr, line.before,
                     drawing_follows(line) ? Tokens{} : line.after};
    }
    return std::nullopt;
}

Sense sense_of_fields(const Piece& piece, const MoveFields& fields, const ReadingPlan& plan, RunPlace place) {
    if (plan.wordings[0].example.empty()) return {Sense::Kind::move, fields, plan.wordings.data()};
    // In a log of sentences, "From: A, To: C" states the task.
    const bool states_task = place.first_move && !piece.tokens.empty() && !piece.tokens[0].opens() &&
                             plan.rods.rod_of(fields.from) == place.start;
    return {states_task ? Sense::Kind::title : Sense::Kind::doubt};
}

}  // namespace

Sense sense_of(const Piece& piece, const ReadingPlan& plan, RunPlace place) {
    const Tokens tokens = piece.tokens;
    if (piece.kind == Piece::Kind::broken) return {Sense::Kind::doubt};
    if (piece.fields) return sense_of_fields(piece, *piece.fields, plan, place);
    for (const Wording& wording : plan.wordings) {
        if (!wording.example.empty() && fits(tokens, wording, plan.rods))
            return {Sense::Kind::move, wording.fields_in(tokens), &wording};
    }
    for (const Wording& wording : plan.wordings) {
        if (auto sense = glued_move(tokens, wording, plan, place)) return *sense;
    }
    return {kind_of_stranger(tokens, plan, place)};
}

}  // namespace hanoi
