// Bytes to text, in one place. Boost.Nowide converts between the forms of Unicode. The old code pages are tables here,
// because iconv loads its tables as shared libraries, which the static program cannot.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

struct CodePoint {
    char32_t code;
    std::size_t length;  // in bytes; 1 where not valid
    bool valid;
};

// `text` must not be empty.
CodePoint first_code_point(std::string_view text);
void append_utf8(std::string& text, char32_t code);
bool is_utf8(std::string_view text);

enum class Charset {
    utf8,
    utf16_little,
    utf16_big,
    utf32_little,
    utf32_big,
    windows_1252,
    code_page_437,
    // Shift-JIS, GBK, Big5 and their like. A character's second byte may be an ASCII letter or a backslash, so the two
    // must stay together. Which character it is does not matter: it becomes one of Unicode's private ones.
    double_byte
};
constexpr char32_t first_double_byte_character = 0xF0000;

struct Encoding {
    Charset charset = Charset::utf8;
    std::size_t mark_bytes = 0;  // the byte-order mark's length, 0 without one
};

// The one rule, applied to a file or its start:
//   1. A byte-order mark says what it is, and so do the zero bytes of UTF-16.
//   2. Text that is mostly valid UTF-8 is UTF-8.
//   3. Other text is in `code_page`. With double_byte, that is so only if its bytes pair up, else it is Windows-1252.
Encoding encoding_of(std::string_view bytes, Charset code_page = Charset::windows_1252);

// Appends `bytes` to `text` as UTF-8, and returns how many were used: a character cut off at the end is left.
// A stray byte in UTF-8 stays as it is, and whatever shows the text spells it out.
std::size_t append_decoded(std::string& text, std::string_view bytes, Charset charset);

// A whole file, by encoding_of().
std::string to_text(std::string_view bytes, Charset code_page = Charset::windows_1252);
// The way back, with the byte-order mark if there was one. A character that the charset lacks becomes "?".
std::string encode_text(std::string_view text, Encoding encoding);

}  // namespace hanoi
