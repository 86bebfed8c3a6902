#include "grader/reading/wording/mentions.hpp"

#include "grader/reading/wording/direction.hpp"

namespace hanoi {
namespace {

bool is_literal(const Token& token) {
    return token.is_word() || token.is_one_of(U"→←");
}

// The "a" of "a disk", and the pronoun.
bool is_article(Tokens tokens, std::size_t place) {
    if (tokens[place].id != 'a' && tokens[place].id != 'i') return false;
    const bool introduced = place > 0 && tokens[place - 1].has(from_word | to_word | rod_word | weak_from_word);
    const bool word_follows = place + 1 < tokens.size() && tokens[place + 1].is_word() && tokens[place + 1].spaced &&
                              !tokens[place + 1].has(to_word | from_word | from_suffix | to_suffix);
    return word_follows && (!introduced || tokens[place + 1].has(disk_word | rod_word)) &&
           (!tokens[place].capital || place == 0);
}

// The number of "3 disks" or "7 moves".
bool is_quantity(Tokens tokens, std::size_t place) {
    return tokens[place].is_number() && place + 1 < tokens.size() && tokens[place + 1].has(disks_word | total_word);
}

}  // namespace

std::size_t literals_missing_from(Tokens tokens, Tokens wanted) {
    return static_cast<std::size_t>(std::ranges::count_if(wanted, [&](const Token& token) {
        return is_literal(token) && std::ranges::find(tokens, token.id, &Token::id) == tokens.end();
    }));
}

bool shares_most_words(Tokens tokens, Tokens wording) {
    const auto literals = static_cast<std::size_t>(std::ranges::count_if(wording, is_literal));
    return literals > 0 && literals_missing_from(tokens, wording) * 5 <= literals * 2;
}

std::vector<std::size_t> rod_mentions(Tokens tokens, const RodNames& rods) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (!rods.knows(tokens[place]) || is_article(tokens, place) || is_quantity(tokens, place)) continue;
        const bool labelled = tokens[place].is_number() && place > 0 && tokens[place - 1].has(disk_word | step_word);
        if (!labelled) places.push_back(place);
    }
    return places;
}

std::optional<std::size_t> directed_pair(Tokens tokens, const RodNames& rods) {
    constexpr std::size_t longest_link = 8;
    const bool short_piece = count_values(tokens) <= 4;
    const auto could_be_rod = [&](std::size_t place) {
        const Token& token = tokens[place];
        if (!token.is_value() || is_article(tokens, place) || is_quantity(tokens, place)) return false;
        return rods.knows(token) || (short_piece && (!token.is_number() || token.value() <= 9));
    };
    std::optional<std::size_t> found;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        if (!could_be_rod(first)) continue;
        const std::size_t end = std::min(tokens.size(), first + longest_link + 1);
        std::size_t second = first + 1;
        while (second < end && (!could_be_rod(second) || tokens[second].kind != tokens[first].kind)) ++second;
        if (second == end) continue;
        const Direction direction = direction_between(tokens, first, second);
        if (direction == Direction::forward) return first;
        if (direction == Direction::backward && !found) found = second;
    }
    return found;
}

bool shows_stack(Tokens tokens) {
    for (std::size_t place = 0; place + 1 < tokens.size(); ++place) {
        if (tokens[place].id != '[') continue;
        const auto end = std::find_if(tokens.begin() + static_cast<std::ptrdiff_t>(place) + 1, tokens.end(),
                                      [](const Token& token) { return !token.is_number() && token.id != ','; });
        if (end != tokens.end() && end->id == ']' &&
            tokens.size() > static_cast<std::size_t>(end - tokens.begin()) - place + 2)
            return true;
    }
    return false;
}

}  // namespace hanoi
