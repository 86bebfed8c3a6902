#include "grader/reading/wording/variants.hpp"

#include "grader/reading/wording/mentions.hpp"
#include "grader/reading/wording/remarks.hpp"

namespace hanoi {
namespace {

// A title, a total, a prompt, a heading or a denial may borrow a move's words.
bool says_something_else(Tokens tokens, Tokens main) {
    const bool heading = tokens.back().id == ':' && main.back().id != ':';
    return heading || has_title_word(tokens, main) || any_has(tokens, denial_word) ||
           any_has(tokens, total_word | prompt_word) != any_has(main, total_word | prompt_word);
}

// "-1" is not rod 1, nor is "A2" rod A.
bool is_altered_name(Tokens tokens, std::size_t slot) {
    const bool negative = slot > 0 && tokens[slot - 1].id == '-' && tokens[slot - 1].spaced && !tokens[slot].spaced;
    const bool extended = slot + 1 < tokens.size() && tokens[slot + 1].is_value() && !tokens[slot + 1].spaced;
    return negative || extended;
}

// A third rod, or another arrow, may be a second move.
bool may_hold_second_move(const Wording& other, const Wording& main, const RodNames& rods) {
    const auto links = [](const Wording& of) { return std::ranges::count_if(of.example, &Token::links); };
    if (links(other) > std::max<std::ptrdiff_t>(links(main), 1)) return true;
    if (any_mark(main.example, U"|")) return false;
    if (rods.numeric) {
        const std::size_t added_disk = other.disk && !main.disk ? 1 : 0;
        return count_numbers(other.example) > count_numbers(main.example) + added_disk;
    }
    return rod_mentions(other.example, rods).size() > std::max<std::size_t>(2, rod_mentions(main.example, rods).size());
}

}  // namespace

bool contains_wording(const Wording& other, const Wording& main) {
    const std::size_t length = main.example.size();
    return length > 0 && other.example.size() > length && other.example.size() - other.from == length - main.from &&
           std::ranges::equal(Tokens(other.example).last(length), main.example, same_shape);
}

bool is_variant(const Wording& other, const Wording& main, const RodNames& rods) {
    const Tokens tokens = other.example;
    if (tokens.empty() || main.example.empty() || !shares_most_words(tokens, main.example)) return false;
    if (literals_missing_from(main.example, tokens) > std::max<std::size_t>(2, count_words(main.example) / 2))
        return false;
    if (says_something_else(tokens, main.example)) return false;
    if (other.directed != main.directed && (other.from < other.to) != (main.from < main.to)) return false;
    if (tokens[other.from].kind != main.example[main.from].kind) return false;
    if (shows_stack(tokens) != shows_stack(main.example)) return false;
    if (is_altered_name(tokens, other.from) || is_altered_name(tokens, other.to)) return false;
    return !may_hold_second_move(other, main, rods);
}

}  // namespace hanoi
