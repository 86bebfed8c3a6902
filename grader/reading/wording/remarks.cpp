#include "grader/reading/wording/remarks.hpp"

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {
namespace {

std::optional<int> size_at(Tokens tokens, std::size_t place) {
    if (place >= tokens.size()) return std::nullopt;
    const Token& token = tokens[place];
    if (token.has(number_word)) return token.order + 1;
    // "(1-10)" and "2^n" are no sizes.
    const bool in_formula =
        (place + 2 < tokens.size() && tokens[place + 1].is_one_of(U"-^") && tokens[place + 2].is_value() &&
         !tokens[place + 2].spaced) ||
        (place > 1 && tokens[place - 1].is_one_of(U"-^") && tokens[place - 2].is_value() && !token.spaced);
    if (!token.is_number() || token.value() > most_disks || in_formula) return std::nullopt;
    return static_cast<int>(token.value());
}

// Chinese has no plural: "3个盘" is three disks, and "第3个盘" the third.
bool counts_many(Tokens tokens, std::size_t place) {
    const bool counter = tokens[place].id == U'个' || tokens[place].id == U'個';
    if (!counter || place == 0 || !tokens[place - 1].is_number() || tokens[place - 1].value() < 2) return false;
    return place == 1 || tokens[place - 2].id != U'第';
}

}  // namespace

std::optional<int> size_in_header(Tokens tokens) {
    const auto skip = [&](std::size_t place, std::u32string_view marks) {
        return place < tokens.size() && tokens[place].is_one_of(marks) ? place + 1 : place;
    };
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const std::size_t next = skip(place + 1, U"-");
        const auto size = size_at(tokens, place);
        if (!size || next >= tokens.size()) continue;
        const bool names_one =
            tokens[next].has(disk_word) && (next > place + 1 || *size == 1) && !any_has(tokens.subspan(next), to_word);
        if (tokens[next].has(disks_word) || names_one) return size;
    }
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        const bool names_size = token.has(disks_word | size_word) || token.id == 'n';
        const bool is_call = token.id == word_id(U"hanoi");
        const std::size_t next = skip(skip(place + 1, is_call ? U"(" : U":-?"), U":-");
        const bool assigned = next < tokens.size() && tokens[next].id == '=';
        if (const auto size = names_size || is_call ? size_at(tokens, assigned ? next + 1 : next) : std::nullopt)
            return size;
    }
    return std::nullopt;
}

bool is_total(Tokens tokens, std::uint64_t moves_so_far) {
    const auto is_count = [&](const Token& token) { return token.id == number_id(moves_so_far); };
    if (any_has(tokens, total_word)) return std::ranges::any_of(tokens, &Token::is_number);
    return moves_so_far >= 3 && count_words(tokens) > 0 && !any_has(tokens, disk_word | disks_word | rod_word) &&
           std::ranges::any_of(tokens, is_count);
}

bool has_title_word(Tokens tokens, Tokens usual) {
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        const Token& token = tokens[place];
        if (std::ranges::find(usual, token.id, &Token::id) != usual.end()) continue;
        const bool names_rod =
            place + 1 < tokens.size() && tokens[place + 1].is_value() && !tokens[place + 1].has(weak_from_word);
        const bool after_rod = place > 0 && tokens[place - 1].has(rod_name);
        const bool whole_tower = token.has(tower_word) && !names_rod && !after_rod;
        const bool many_disks = token.has(disks_word) || token.id == word_id(U"all") || counts_many(tokens, place);
        if (token.has(title_word) || whole_tower || many_disks) return true;
    }
    return false;
}

bool heads_part_of_task(Tokens tokens) {
    const bool heading = tokens.back().id == ':' || tokens[0].id == '#' || any_has(tokens, step_word);
    const bool orders = std::ranges::find(tokens, word_id(U"move"), &Token::id) != tokens.end();
    return heading && orders && !any_has(tokens, total_word | title_word | prompt_word);
}

bool is_trace(Tokens tokens) {
    const auto sets_n = [](const Token& name, const Token& sign) { return name.id == 'n' && sign.id == '='; };
    return has_title_word(tokens) || std::ranges::adjacent_find(tokens, sets_n) != tokens.end();
}

std::size_t prompt_length(Tokens tokens, std::size_t before) {
    for (std::size_t place = before; place-- > 1;) {
        const bool asks = any_has(tokens.first(place), prompt_word | disks_word | title_word | size_word | total_word);
        if (tokens[place].is_one_of(U":?") && asks) return place + 1;
        if (tokens[place].capital && !tokens[place].spaced && tokens[place - 1].has(disks_word | size_word))
            return place;
    }
    return 0;
}

}  // namespace hanoi
