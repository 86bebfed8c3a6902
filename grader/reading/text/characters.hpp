// One character of a log, with the differences that never matter to a move folded away: letter case, full-width forms,
// the script of a digit, and the kind of dash, quote or space.
#pragma once

#include <cstdint>
#include <string_view>

namespace hanoi {

enum class CharacterKind : std::uint8_t { space, invisible, line_end, digit, latin, letter, accent, ideograph, mark };

struct Character {
    char32_t code;
    std::uint8_t length;
    CharacterKind kind;
    bool capital = false;
};

// `text` must not be empty.
Character first_character(std::string_view text);

}  // namespace hanoi
