#include "grader/platform/markdown_text.hpp"

#include "grader/support/text.hpp"

namespace hanoi {

std::string markdown_text(std::string_view text) {
    const std::string plain = printable(text);
    const auto in_word = [&](std::size_t place) {
        return place < plain.size() && (is_ascii_letter(plain[place]) || is_digit(plain[place]));
    };
    std::string escaped;
    for (std::size_t place = 0; place < plain.size(); ++place) {
        const char letter = plain[place];
        if (letter == '<') {
            escaped += "&lt;";
            continue;
        }
        const bool marks_up = std::string_view("\\`*[]>|&~#$@").find(letter) != std::string_view::npos;
        if (marks_up || (letter == '_' && !(in_word(place - 1) && in_word(place + 1)))) escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

}  // namespace hanoi
