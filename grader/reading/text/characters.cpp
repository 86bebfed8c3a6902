#include "grader/reading/text/characters.hpp"

#include <utf8proc.h>

#include <string>

#include "grader/support/encoding.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

Character ascii_character(char letter, std::uint8_t length) {
    const auto code = static_cast<char32_t>(letter);
    if (letter >= 'A' && letter <= 'Z') return {code + ('a' - 'A'), length, CharacterKind::latin, true};
    if (is_ascii_letter(letter)) return {code, length, CharacterKind::latin};
    if (is_digit(letter)) return {code, length, CharacterKind::digit};
    if (letter == '\n' || letter == '\r') return {code, length, CharacterKind::line_end};
    return {code, length, letter <= ' ' || letter == 0x7F ? CharacterKind::space : CharacterKind::mark};
}

char32_t folded_mark(char32_t code) {
    const auto among = [&](std::u32string_view marks) { return marks.find(code) != std::u32string_view::npos; };
    if (among(U"‐‑‒–—―−─━═")) return '-';
    if (among(U"“”„«»")) return '"';
    if (among(U"‘’‚")) return '\'';
    if (among(U"►▶▸›")) return '>';
    if (among(U"◄◀◂‹")) return '<';
    if (among(U"⇒⇨⇾⟶⟹⟼↦➔➙➛➜➝➞➟➠➡➢➤⭢⮕🡒")) return U'→';
    if (among(U"⇐⇦⟵⟸↤⬅⭠")) return U'←';
    if (among(U"、،")) return ',';
    if (among(U"⋯⋮")) return U'…';
    if (among(U"│┃║")) return '|';
    return code == U'。' ? '.' : code == U'؟' ? '?' : code;
}

// Every script's digits run from 0 to 9 without a break.
char32_t folded_digit(char32_t code) {
    char32_t zero = code;
    while (utf8proc_category(static_cast<utf8proc_int32_t>(zero - 1)) == UTF8PROC_CATEGORY_ND) --zero;
    return '0' + (code - zero) % 10;
}

Character wide_character(char32_t code, std::uint8_t length) {
    if (code >= 0xFF01 && code <= 0xFF5E) return ascii_character(static_cast<char>(code - 0xFEE0), length);
    if (code == 0x85 || code == 0x2028 || code == 0x2029) return {'\n', length, CharacterKind::line_end};
    if (code >= 0xFE00 && code <= 0xFE0F) return {code, length, CharacterKind::invisible};
    const auto point = static_cast<utf8proc_int32_t>(code);
    switch (utf8proc_category(point)) {
        case UTF8PROC_CATEGORY_ND:
            return {folded_digit(code), length, CharacterKind::digit};
        case UTF8PROC_CATEGORY_ZS:
        case UTF8PROC_CATEGORY_CC:
            return {' ', length, CharacterKind::space};
        case UTF8PROC_CATEGORY_CF:
        case UTF8PROC_CATEGORY_ME:
            return {code, length, CharacterKind::invisible};
        case UTF8PROC_CATEGORY_MN:
        case UTF8PROC_CATEGORY_MC:
            return {code, length, CharacterKind::accent};
        case UTF8PROC_CATEGORY_LU:
        case UTF8PROC_CATEGORY_LL:
        case UTF8PROC_CATEGORY_LT:
        case UTF8PROC_CATEGORY_LM:
        case UTF8PROC_CATEGORY_LO: {
            if (code >= 0x3000 && code < 0xA000) return {code, length, CharacterKind::ideograph};
            const auto lower = static_cast<char32_t>(utf8proc_tolower(point));
            const bool latin = code < 0x2B0 || (code >= 0x1E00 && code < 0x1F00);
            return {lower, length, latin ? CharacterKind::latin : CharacterKind::letter, lower != code};
        }
        default:
            return {folded_mark(code), length, CharacterKind::mark};
    }
}

bool is_high(char byte) {
    return static_cast<unsigned char>(byte) >= 0x80;
}

bool starts_double_byte(std::string_view text) {
    return text.size() > 1 && is_high(text[0]) && static_cast<unsigned char>(text[1]) >= 0x40;
}

}  // namespace

// Shift-JIS, GBK and Big5 may end a character with an ASCII letter, which must not be taken for a rod.
CodePage guess_code_page(std::string_view text) {
    text = text.substr(0, text.find('\n', 4096)).substr(0, 1U << 16U);
    if (is_utf8(text.substr(0, text.rfind('\n')))) return CodePage::single_byte;
    bool two_in_a_row = false;
    while (!text.empty()) {
        if (is_high(text[0]) && !starts_double_byte(text)) return CodePage::single_byte;
        two_in_a_row |=
            is_high(text[0]) && starts_double_byte(text.substr(2)) && (is_high(text[1]) || is_high(text[3]));
        text.remove_prefix(is_high(text[0]) ? 2 : 1);
    }
    return two_in_a_row ? CodePage::double_byte : CodePage::single_byte;
}

Character first_character(std::string_view text, CodePage page) {
    if (!is_high(text[0])) return ascii_character(text[0], 1);
    if (page == CodePage::double_byte && starts_double_byte(text)) {
        constexpr char32_t private_plane = 0xF0000;
        const unsigned pair = static_cast<unsigned char>(text[0]) * 256U + static_cast<unsigned char>(text[1]);
        return {private_plane + pair, 2, CharacterKind::ideograph};
    }
    const CodePoint point = first_code_point(text);
    if (point.valid) return wide_character(point.code, static_cast<std::uint8_t>(point.length));
    std::string western;
    append_decoded(western, text.substr(0, 1), Charset::windows_1252);
    return wide_character(first_code_point(western).code, 1);
}

}  // namespace hanoi
