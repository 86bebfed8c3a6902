#include "grader/source/source_tokens.hpp"

#include <algorithm>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::size_t length_through(std::string_view text, std::string_view closing, std::size_t from) {
    const std::size_t found = text.find(closing, from);
    return found == std::string_view::npos ? text.size() : found + closing.size();
}

// Of the comment or literal with which `text` starts; 0 where there is none.
std::size_t skipped_length(std::string_view text) {
    if (text.starts_with("//")) return length_through(text, "\n", 2);
    if (text.starts_with("/*")) return length_through(text, "*/", 2);
    if (text.starts_with(R"(""")")) return length_through(text, R"(""")", 3);
    if (text.starts_with("R\"(")) return length_through(text, ")\"", 3);
    if (text[0] != '"' && text[0] != '\'') return 0;
    std::size_t end = 1;
    while (end < text.size() && text[end] != text[0] && text[end] != '\n') end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

}  // namespace

bool is_name_letter(char letter) {
    return is_ascii_letter(letter) || is_digit(letter) || letter == '_' || letter == '$' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

std::vector<std::string_view> source_tokens(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        std::size_t length = is_space(text[0]) ? 1 : skipped_length(text);
        if (length == 0) {
            length = std::max<std::size_t>(1, std::ranges::find_if_not(text, is_name_letter) - text.begin());
            tokens.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
    return tokens;
}

bool has_c_main(std::string_view text) {
    const std::vector<std::string_view> tokens = source_tokens(text);
    const auto opens_main = [](std::string_view word, std::string_view next) { return word == "main" && next == "("; };
    return std::ranges::adjacent_find(tokens, opens_main) != tokens.end();
}

}  // namespace hanoi
