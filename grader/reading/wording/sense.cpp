#include "grader/reading/wording/sense.hpp"

#include "grader/reading/wording/remarks.hpp"

namespace hanoi {
namespace {

bool same_shape(const Token& one, const Token& other) {
    return one.shape() == other.shape();
}

bool is_literal(const Token& token) {
    return token.is_word() || token.is_one_of(U"→←");
}

std::size_t literals_missing_from(Tokens tokens, Tokens wanted) {
    return static_cast<std::size_t>(std::ranges::count_if(wanted, [&](const Token& token) {
        return is_literal(token) && std::ranges::find(tokens, token.id, &Token::id) == tokens.end();
    }));
}

bool shares_most_words(Tokens tokens, Tokens wording) {
    const auto literals = static_cast<std::size_t>(std::ranges::count_if(wording, is_literal));
    return literals > 0 && literals_missing_from(tokens, wording) * 5 <= literals * 2;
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

std::vector<std::size_t> rod_mentions(Tokens tokens, const RodNames& rods) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < tokens.size(); ++place) {
        if (!rods.knows(tokens[place]) || is_article(tokens, place)) continue;
        const bool counts_disks = tokens[place].is_number() &&
                                  ((place > 0 && tokens[place - 1].has(disk_word | step_word)) ||
                                   (place + 1 < tokens.size() && tokens[place + 1].has(disks_word | total_word)));
        if (!counts_disks) places.push_back(place);
    }
    return places;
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

// The place of the source, where an arrow or a known word joins two values that could be rods.
std::optional<std::size_t> directed_pair(Tokens tokens, const RodNames& rods) {
    const bool short_piece = count_values(tokens) <= 4;
    const auto could_be_rod = [&](std::size_t place) {
        const Token& token = tokens[place];
        return token.is_value() && !is_article(tokens, place) &&
               (rods.knows(token) || (short_piece && (!token.is_number() || token.value() <= 9)));
    };
    std::optional<std::size_t> found;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        if (!could_be_rod(first)) continue;
        std::size_t second = first + 1;
        while (second < tokens.size() && second < first + 9 &&
               (!could_be_rod(second) || tokens[second].kind != tokens[first].kind))
            ++second;
        if (second == tokens.size() || second == first + 9) continue;
        const Direction direction = direction_between(tokens, first, second);
        if (direction == Direction::forward) return first;
        if (direction == Direction::backward && !found) found = second;
    }
    return found;
}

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

bool is_half_move(Tokens tokens, std::size_t mentions, const Wording& main, bool first_move) {
    const Tokens wording = main.example;
    if (wording.empty()) return mentions > 0 && any_has(tokens, from_word | to_word) && !has_title_word(tokens);
    if (has_title_word(tokens, wording) || any_has(tokens, total_word) || (first_move && any_has(tokens, prompt_word)))
        return false;
    const bool lone_number = tokens.size() == 1 && tokens[0].is_number();
    if (tokens.size() < wording.size() && !lone_number) {
        const std::size_t first_rod = std::min(main.from, main.to);
        const bool begins_it = std::ranges::equal(tokens, wording.first(tokens.size()), same_shape);
        const bool ends_it = std::ranges::equal(tokens, wording.last(tokens.size()), same_shape);
        if (begins_it && (tokens.size() > first_rod ? mentions > 0 : count_words(tokens) > 0 && tokens.size() > 1))
            return true;
        if (ends_it && mentions > 0 && (tokens.size() > 1 || count_words(wording) == 0)) return true;
    }
    const auto is_link = [](const Token& token) { return token.is_one_of(U"→←") || token.has(from_word | to_word); };
    const bool linked = std::ranges::any_of(tokens, is_link);
    if (mentions > 0 && linked && (any_has(tokens, move_word) || tokens.size() <= 3)) return true;
    return shares_most_words(tokens, wording) && (mentions > 0 || count_words(wording) >= 3) &&
           tokens.size() <= wording.size() + 3;
}

// Two different letters, or two small numbers, and no word.
bool is_bare_pair(Tokens tokens, const ReadingPlan& plan) {
    if (count_words(tokens) > 0 || count_values(tokens) != 2) return false;
    const Token& first = *std::ranges::find_if(tokens, &Token::is_value);
    const Token& second =
        *std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) { return token.is_value(); });
    const auto is_small = [&](const Token& token) {
        return !token.is_number() || token.value() <= plan.rods.ids.size() + 1;
    };
    const bool draws_rods = first.is_number() && !plan.rods.numeric && !plan.companions.empty();
    return first.kind == second.kind && is_small(first) && is_small(second) && !draws_rods;
}

Sense::Kind kind_of_stranger(Tokens tokens, const ReadingPlan& plan, bool first_move, Rod start) {
    constexpr std::size_t longest_stranger = 200;
    using Kind = Sense::Kind;
    const Wording& main = plan.wordings[0];
    const RodNames& rods = plan.rods;
    if (tokens.empty() || (tokens.size() <= longest_stranger && plan.companions.contains(skeleton_of(tokens))))
        return Kind::remark;
    const std::vector<std::size_t> mentions = rod_mentions(tokens, rods);
    const bool titled = has_title_word(tokens, main.example);
    const bool drawn = shows_stack(tokens) && !shows_stack(main.example);
    const bool commands = any_has(tokens, move_word | disk_word);
    const auto source = directed_pair(tokens, rods);
    const bool from_rod = source && rods.knows(tokens[*source]);
    const bool link_follows = from_rod && *source + 1 < tokens.size() &&
                              (tokens[*source + 1].has(to_word) || tokens[*source + 1].id == arrow_mark);
    if (drawn && !(rods.numeric ? link_follows : from_rod)) return Kind::remark;
    if (source) {
        const Token& from = tokens[*source];
        const bool heading = tokens.back().id == ':' && (titled || count_words(tokens) > count_words(main.example));
        const bool from_start = rods.rod_of(from) == start || from.has(source_role) ||
                                (!rods.knows(from) && (from.id == 'a' || from.id == number_id(1)));
        const bool explains = first_move && (any_has(tokens, via_word | prompt_word) ||
                                             (!commands && count_words(tokens) >= count_words(main.example) + 4));
        if (heading || (from_start && (titled || explains))) return Kind::title;
        return first_move && !commands && !rods.knows(from) && count_words(tokens) >= 3 ? Kind::remark : Kind::doubt;
    }
    const bool prose =
        titled || any_has(tokens, total_word | prompt_word) || (first_move && !commands && count_words(tokens) > 3);
    const bool sketch = std::ranges::any_of(tokens, [](const Token& token) { return token.is_one_of(U"|"); }) &&
                        std::ranges::none_of(main.example, [](const Token& token) { return token.is_one_of(U"|"); });
    if (prose || sketch) return Kind::remark;
    const bool bare = count_words(tokens) == 0;
    const bool two_rods = mentions.size() == 2 && tokens.size() <= 16 &&
                          (!rods.numeric || !first_move || bare || commands) &&
                          (!rods.numeric || count_values(tokens) <= 4);
    const bool stray_values = bare && count_words(main.example) == 0 && !main.example.empty() && mentions.size() >= 2 &&
                              !first_move && tokens.size() <= 2 * main.example.size() + 1 &&
                              (rods.numeric || mentions.size() != rods.ids.size() || !main.directed);
    return two_rods || stray_values || is_bare_pair(tokens, plan) || is_glued_rods(tokens, rods) ||
                   is_half_move(tokens, mentions.size(), main, first_move)
               ? Kind::doubt
               : Kind::remark;
}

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

std::optional<Sense> glued_move(Tokens tokens, const Wording& wording, const ReadingPlan& plan, bool first_move,
                                Rod start) {
    const std::size_t length = wording.example.size();
    const std::size_t words = count_words(wording.example);
    for (std::size_t begin = 0; length > 0 && begin + length <= tokens.size(); ++begin) {
        const Tokens move = tokens.subspan(begin, length);
        if (!std::ranges::equal(move, wording.example, same_shape) || !plan.rods.knows(move[wording.from]) ||
            !plan.rods.knows(move[wording.to]))
            continue;
        const Tokens before = tokens.first(begin);
        const Tokens after = tokens.subspan(begin + length);
        const bool prompted = !before.empty() &&
                              (before.back().is_one_of(U":?>.!") ||
                               (before.size() > 1 && before.back().is_number() && before[begin - 2].is_one_of(U":?=")));
        const bool ends_line = !before.empty() && count_words(before) > 0 &&
                               (first_move || words >= 2 || any_has(before, prompt_word | disks_word)) &&
                               (prompted || (words >= 2 && (move[0].capital || any_has(before, prompt_word))) ||
                                any_has(before, prompt_word));
        const bool decorated = count_words(before) == 0 && count_values(before) == 0 &&
                               (wording.directed || words > 0 || !move[0].is_number());
        if ((!ends_line && !decorated) || any_has(before, denial_word)) continue;
        if (!after.empty() && ((after[0].is_value() && !after[0].spaced && move.back().is_value()) ||
                               after.back().id == ':' || after[0].is_one_of(U"→←")))
            continue;
        if (!before.empty() && before.back().id == '-' && !move[0].spaced && move[0].is_number()) continue;
        const bool says_more = count_words(after) > 0 || count_values(after) > 0;
        const bool drawing_follows =
            !after.empty() && count_words(after) == 0 && (after[0].is_one_of(U"|[(") || move.back().is_one_of(U"|"));
        if (says_more && !drawing_follows &&
            (!decorated || !rod_mentions(after, plan.rods).empty() || any_has(after, denial_word)) &&
            !(decorated && after[0].capital && any_has(after, total_word))) {
            continue;
        }
        if (says_more && !wording.directed && words == 0) continue;
        if (says_more && has_title_word(after) && !after[0].capital) continue;
        if (count_words(before) > 0 && kind_of_stranger(before, plan, true, start) == Sense::Kind::doubt) continue;
        return Sense{Sense::Kind::move, wording.fields_in(move), nullptr, before, drawing_follows ? Tokens{} : after};
    }
    return std::nullopt;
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
    if (has_title_word(tokens, main.example) ||
        any_has(tokens, total_word | prompt_word) != any_has(main.example, total_word | prompt_word))
        return false;
    if (any_has(tokens, denial_word) || (tokens.back().id == ':' && main.example.back().id != ':')) return false;
    if (other.directed != main.directed && (other.from < other.to) != (main.from < main.to)) return false;
    if (tokens[other.from].kind != main.example[main.from].kind || shows_stack(tokens) != shows_stack(main.example))
        return false;
    for (const std::size_t slot : {other.from, other.to}) {
        const bool negative = slot > 0 && tokens[slot - 1].id == '-' && tokens[slot - 1].spaced && !tokens[slot].spaced;
        const bool extended = slot + 1 < tokens.size() && tokens[slot + 1].is_value() && !tokens[slot + 1].spaced;
        if (negative || extended) return false;
    }
    // A third rod, or another arrow, may be a second move.
    const auto arrows = [](Tokens of) {
        return std::ranges::count_if(of,
                                     [](const Token& token) { return token.is_one_of(U"→←") || token.has(to_word); });
    };
    const int spare_disk = rods.numeric && other.disk && !main.disk ? 1 : 0;
    const bool has_drawing = std::ranges::any_of(main.example, [](const Token& token) { return token.id == '|'; });
    return arrows(tokens) <= std::max<std::ptrdiff_t>(arrows(main.example), 1) &&
           (has_drawing || (rods.numeric ? std::ranges::count_if(tokens, &Token::is_number) <=
                                               std::ranges::count_if(main.example, &Token::is_number) + spare_disk
                                         : rod_mentions(tokens, rods).size() <=
                                               std::max<std::size_t>(2, rod_mentions(main.example, rods).size())));
}

Sense sense_of(const Piece& piece, const ReadingPlan& plan, bool first_move, Rod start) {
    const Tokens tokens = piece.tokens;
    if (piece.kind == Piece::Kind::broken) return {Sense::Kind::doubt};
    if (piece.fields) {
        // In a log of sentences, "From: A, To: C" states the task.
        if (!plan.wordings[0].example.empty())
            return {first_move && !tokens.empty() && !tokens[0].opens() && plan.rods.rod_of(piece.fields->from) == start
                        ? Sense::Kind::title
                        : Sense::Kind::doubt};
        return {Sense::Kind::move, *piece.fields, plan.wordings.data()};
    }
    for (const Wording& wording : plan.wordings) {
        if (!wording.example.empty() && fits(tokens, wording, plan.rods))
            return {Sense::Kind::move, wording.fields_in(tokens), &wording};
    }
    for (const Wording& wording : plan.wordings) {
        if (auto sense = glued_move(tokens, wording, plan, first_move, start)) return *sense;
    }
    return {kind_of_stranger(tokens, plan, first_move, start)};
}

}  // namespace hanoi
