#include "grader/reading/wording/direction.hpp"

namespace hanoi {

Tokens lead_of(Tokens tokens, std::size_t place) {
    std::size_t begin = place;
    while (begin > 0 && place - begin < 6 &&
           (tokens[begin - 1].kind != tokens[place].kind || tokens[begin - 1].has(role_name)))
        --begin;
    return tokens.subspan(begin, place - begin);
}

Direction direction_between(Tokens tokens, std::size_t first, std::size_t second) {
    const Tokens link = tokens.subspan(first + 1, second - first - 1);
    const Tokens lead = lead_of(tokens, first);
    const Tokens tail = tokens.subspan(second + 1).first(std::min<std::size_t>(2, tokens.size() - second - 1));
    if (any_mark(link, U"→")) return Direction::forward;
    if (any_mark(link, U"←")) return Direction::backward;
    if (any_has(tail, from_suffix) && any_has(link, to_suffix) && !any_has(link, from_suffix))
        return Direction::backward;
    if (any_has(link, to_word | from_suffix)) return Direction::forward;
    if (any_has(link, from_word) && !any_has(lead, from_word)) return Direction::backward;
    if (any_has(link, weak_from_word) && any_has(lead, to_word) && !any_has(lead, from_word | weak_from_word))
        return Direction::backward;
    // "source A, target C"
    if (!tokens[first].has(role_name) && any_has(lead, source_role) && any_has(link, target_role))
        return Direction::forward;
    if (!tokens[first].has(role_name) && any_has(lead, target_role) && any_has(link, source_role))
        return Direction::backward;
    if (link.size() == 1 && any_mark(link, U">")) return Direction::forward;
    return link.size() == 1 && any_mark(link, U"<") ? Direction::backward : Direction::unknown;
}

}  // namespace hanoi
