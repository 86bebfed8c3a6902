// Names in source of any language, also one that has no grammar.
#pragma once

#include <string_view>

#include "grader/support/text.hpp"

namespace hanoi {

constexpr bool is_name_letter(char letter) {
    return is_ascii_letter(letter) || is_digit(letter) || letter == '_' || letter == '$' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

// Whether `accept` holds for the text before and after some place where `word` stands whole.
template <typename Accept>
bool has_word(std::string_view text, std::string_view word, Accept accept) {
    for (std::size_t at = text.find(word); !word.empty() && at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        const std::string_view before = text.substr(0, at);
        const std::string_view after = text.substr(at + word.size());
        const bool whole =
            (before.empty() || !is_name_letter(before.back())) && (after.empty() || !is_name_letter(after[0]));
        if (whole && accept(before, after)) return true;
    }
    return false;
}

inline bool has_word(std::string_view text, std::string_view word) {
    return has_word(text, word, [](std::string_view, std::string_view) { return true; });
}

}  // namespace hanoi
