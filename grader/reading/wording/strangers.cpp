#include "grader/reading/wording/strangers.hpp"

#include <ranges>

#include "grader/reading/wording/mentions.hpp"
#include "grader/reading/wording/remarks.hpp"

namespace hanoi {
namespace {

struct Stranger {
    Tokens tokens;
    const Wording& main;
    const RodNames& rods;
    RunPlace place;
    std::vector<std::size_t> mentions = rod_mentions(tokens, rods);
    std::size_t words = count_words(tokens);
    bool titled = has_title_word(tokens, main.example);
    bool commands = any_has(tokens, move_word | disk_word);
};

bool is_glued_rods(Tokens tokens, const RodNames& rods) {
    if (tokens.size() != 1) return false;
    for (const TokenId from : rods.ids) {
        for (const TokenId to : rods.ids) {
            const std::u32string pair{static_cast<char32_t>(from), static_cast<char32_t>(to)};
            if (!rods.numeric && tokens[0].id == word_id(pair)) return true;
        }
    }
    return false;
}

// The wording's first or last few tokens.
bool is_fragment(const Stranger& line) {
    const Tokens tokens = line.tokens;
    const Tokens wording = line.main.example;
    if (tokens.size() >= wording.size() || (tokens.size() == 1 && tokens[0].is_number())) return false;
    const bool names_rod = !line.mentions.empty();
    const bool reaches_rod = tokens.size() > std::min(line.main.from, line.main.to);
    const bool begins_it = std::ranges::equal(tokens, wording.first(tokens.size()), same_shape);
    const bool ends_it = std::ranges::equal(tokens, wording.last(tokens.size()), same_shape);
    if (begins_it && (reaches_rod ? names_rod : line.words > 0 && tokens.size() > 1)) return true;
    return ends_it && names_rod && (tokens.size() > 1 || count_words(wording) == 0);
}

bool is_half_move(const Stranger& line) {
    const Tokens tokens = line.tokens;
    const Tokens wording = line.main.example;
    const bool names_rod = !line.mentions.empty();
    // "Move disk 1 from None to None"
    if (tokens[0].has(move_word) && any_has(tokens, from_word) && any_has(tokens, to_word) && tokens.size() <= 10)
        return true;
    const bool linked = any_mark(tokens, U"→←") || any_has(tokens, from_word | to_word);
    if (wording.empty()) return names_rod && linked;
    const bool terse = tokens.size() <= 3 || line.words + count_values(tokens) <= 2;
    if (is_fragment(line) || (names_rod && linked && (terse || any_has(tokens, move_word)))) return true;
    return shares_most_words(tokens, wording) && (names_rod || count_words(wording) >= 3) &&
           tokens.size() <= wording.size() + 3;
}

// Two letters, or two small numbers, and no word.
bool is_bare_pair(const Stranger& line) {
    if (line.words > 0 || count_values(line.tokens) != 2) return false;
    const Token& first = *std::ranges::find_if(line.tokens, &Token::is_value);
    const Token& second = *std::ranges::find_if(line.tokens | std::views::reverse, &Token::is_value);
    const auto is_small = [&](const Token& token) {
        return !token.is_number() || token.value() <= line.rods.ids.size() + 1;
    };
    return first.kind == second.kind && is_small(first) && is_small(second);
}

// "A B C" stands under a drawing.
bool lists_the_rods(const Stranger& line) {
    const auto name_at = [&](std::size_t place) { return line.tokens[place].id; };
    const auto rod_at = [&](std::size_t place) { return line.rods.rod_of(line.tokens[place]); };
    const auto rises = [&](const auto& key) {
        return std::ranges::adjacent_find(line.mentions, std::greater_equal{}, key) == line.mentions.end();
    };
    return !line.rods.numeric && line.mentions.size() == line.rods.ids.size() && (rises(name_at) || rises(rod_at));
}

// `1, 0, 2`
bool is_disk_and_two_rods(const Stranger& line) {
    std::vector<Token> values;
    std::ranges::copy_if(line.tokens, std::back_inserter(values), &Token::is_value);
    return values.size() == 3 && values[0].is_number() && values[0].value() > 0 && line.rods.knows(values[1]) &&
           line.rods.knows(values[2]) && values[1].id != values[2].id;
}

// More rods than one move has, and no word.
bool is_bare_series(const Stranger& line) {
    if (line.words > 0 || line.mentions.size() < 2 || line.place.first_move) return false;
    if (!line.rods.numeric && line.mentions.size() == line.tokens.size())
        return !lists_the_rods(line) || !line.main.directed;
    if (is_disk_and_two_rods(line)) return true;
    const Tokens wording = line.main.example;
    const bool bare_log = !wording.empty() && count_words(wording) == 0;
    return bare_log && line.tokens.size() <= 2 * wording.size() + 1 && !(line.main.directed && lists_the_rods(line));
}

bool names_two_rods(const Stranger& line) {
    if (line.mentions.size() != 2 || line.tokens.size() > 16) return false;
    if (!line.rods.numeric) return true;
    // Before the moves, two small numbers are more often an exercise's or a menu's.
    const bool word_and_pair = line.tokens.size() == 3 && line.mentions[0] == 1;
    return count_values(line.tokens) <= 4 &&
           (!line.place.first_move || line.words == 0 || line.commands || word_and_pair);
}

// "Your move: C A"
bool ends_in_typed_move(const Stranger& line) {
    const Tokens tokens = line.tokens;
    const auto colon = std::ranges::find(tokens, TokenId{':'}, &Token::id);
    const Tokens label(tokens.begin(), colon);
    const Tokens typed(colon, tokens.end());
    return any_has(label, move_word | step_word) && !any_has(label, total_word | disks_word | title_word) &&
           count_words(typed) == 0 && count_values(typed) == 2 && rod_mentions(typed, line.rods).size() == 2;
}

// `[3, 2, 1]`
bool is_whole_tower(const Stranger& line) {
    std::vector<std::uint64_t> sizes;
    for (const Token& token : line.tokens) {
        if (token.is_number()) sizes.push_back(token.value());
    }
    if (sizes.size() < (line.rods.numeric ? 3U : 2U)) return false;
    if (sizes.back() == 1) std::ranges::reverse(sizes);
    return std::ranges::equal(sizes, std::views::iota(std::uint64_t{1}, sizes.size() + 1));
}

bool is_part_of_drawing(const Stranger& line, bool log_has_drawings) {
    const bool sketched = any_mark(line.tokens, U"|") && !any_mark(line.main.example, U"|");
    if (sketched) return line.rods.numeric || line.mentions.size() != 2;
    const bool only_numbers = line.words == 0 && count_numbers(line.tokens) == count_values(line.tokens);
    const bool moves_look_different = line.main.directed || !line.rods.numeric || count_words(line.main.example) > 0;
    return only_numbers && moves_look_different && (log_has_drawings || is_whole_tower(line));
}

bool is_prose(const Stranger& line) {
    const bool introduces = line.place.first_move && !line.commands && line.words >= 3;
    return line.titled || introduces || any_has(line.tokens, total_word | prompt_word);
}

// "Press 1 to go on or 0 to stop": no value follows a "to".
bool offers_choices(const Stranger& line) {
    const auto leads_to_value = [](const Token& link, const Token& next) {
        return link.links() && (!next.is_word() || next.has(rod_word));
    };
    return !line.commands && any_has(line.tokens, prompt_word) &&
           std::ranges::adjacent_find(line.tokens, leads_to_value) == line.tokens.end();
}

// "Move disk 2 ...", or in mid-run any order to move, is not excused by the rest of its line.
bool orders_a_move(const Stranger& line, bool heading) {
    const Tokens tokens = line.tokens;
    if (!tokens[0].has(move_word) || any_has(tokens, disks_word)) return false;
    const auto numbers_disk = [](const Token& word, const Token& next) {
        return word.has(disk_word) && next.is_number();
    };
    return std::ranges::adjacent_find(tokens, numbers_disk) != tokens.end() ||
           (!line.place.first_move && !heading && tokens[0].id == word_id(U"move"));
}

Sense::Kind kind_of_directed(const Stranger& line, const Token& from) {
    const Tokens tokens = line.tokens;
    const std::size_t usual_words = count_words(line.main.example);
    const bool heading = tokens.back().id == ':' && (line.titled || line.words > usual_words);
    if (offers_choices(line)) return Sense::Kind::remark;
    if (orders_a_move(line, heading)) return Sense::Kind::doubt;
    const bool known = line.rods.knows(from);
    const bool from_start = line.rods.rod_of(from) == line.place.start || from.has(source_role) ||
                            (!known && (from.id == 'a' || from.id == number_id(1)));
    const bool is_legend = !known && from.has(source_role) && !line.commands;
    const bool asks = any_has(tokens, prompt_word) && (!line.commands || any_mark(tokens, U"?"));
    const bool explains =
        is_legend || asks || any_has(tokens, via_word) || (!line.commands && line.words >= usual_words + 4);
    if (heading || (from_start && (line.titled || (line.place.first_move && explains)))) return Sense::Kind::title;
    const bool introduces = line.place.first_move && !line.commands && !known && line.words >= 3;
    return introduces ? Sense::Kind::remark : Sense::Kind::doubt;
}

// Beside a stack, numbers pair up by chance.
bool moves_beside_stack(const Stranger& line, std::optional<std::size_t> source) {
    if (!source || !line.rods.knows(line.tokens[*source])) return false;
    return !line.rods.numeric || (*source + 1 < line.tokens.size() && line.tokens[*source + 1].links());
}

}  // namespace

Sense::Kind kind_of_stranger(Tokens tokens, const ReadingPlan& plan, RunPlace place) {
    using Kind = Sense::Kind;
    if (tokens.empty()) return Kind::remark;
    const Skeleton skeleton = skeleton_of(tokens);
    if (plan.companions.contains(skeleton)) return Kind::remark;
    if (plan.suspects.contains(skeleton)) return Kind::doubt;
    const Stranger line{tokens, plan.wordings[0], plan.rods, place};
    const auto source = directed_pair(tokens, plan.rods);
    if (shows_stack(tokens) && !shows_stack(line.main.example) && !moves_beside_stack(line, source))
        return Kind::remark;
    // A prompt does not excuse what is glued to it.
    if (const std::size_t prompt = source ? prompt_length(tokens, *source) : 0;
        prompt > 0 && any_has(tokens.first(prompt), prompt_word)) {
        if (kind_of_stranger(tokens.subspan(prompt), plan, place) == Kind::doubt) return Kind::doubt;
    }
    if (source) return kind_of_directed(line, tokens[*source]);
    if (ends_in_typed_move(line)) return Kind::doubt;
    if (is_prose(line) || is_part_of_drawing(line, plan.has_drawings)) return Kind::remark;
    const bool like_move = names_two_rods(line) || is_bare_series(line) || is_bare_pair(line) ||
                           is_glued_rods(tokens, plan.rods) || is_half_move(line);
    return like_move ? Kind::doubt : Kind::remark;
}

}  // namespace hanoi
