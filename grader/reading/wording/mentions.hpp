// What a line has in common with moves: rods, links between them, and the words of a wording.
#pragma once

#include "grader/reading/wording/rod_names.hpp"

namespace hanoi {

inline bool same_shape(const Token& one, const Token& other) {
    return one.shape() == other.shape();
}

// How many of the words and arrows of `wanted` are not among `tokens`.
std::size_t literals_missing_from(Tokens tokens, Tokens wanted);
bool shares_most_words(Tokens tokens, Tokens wording);

// The places of the rods' names, but not of an article or a count that is spelt as one is.
std::vector<std::size_t> rod_mentions(Tokens tokens, const RodNames& rods);

// The place of the source, where an arrow or a known word joins two values that could be rods.
std::optional<std::size_t> directed_pair(Tokens tokens, const RodNames& rods);

// Has a stack such as `[3, 2]`, and more besides.
bool shows_stack(Tokens tokens);

}  // namespace hanoi
