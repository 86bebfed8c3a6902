// Just enough reading of source to find `main`, a name, or the bounds of a class. The compiler judges the rest.
#pragma once

#include <string_view>
#include <vector>

namespace hanoi {

bool is_name_letter(char letter);

// Words and single marks, as views into `text`, without comments and literals.
std::vector<std::string_view> source_tokens(std::string_view text);

bool has_c_main(std::string_view text);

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

}  // namespace hanoi
