// Text as people save it, to UTF-8 and back. Written out here because iconv cannot be linked statically.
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

enum class Charset { utf8, utf16_little, utf16_big, utf32_little, utf32_big, windows_1252 };

struct Encoding {
    Charset charset = Charset::utf8;
    std::size_t mark_bytes = 0;  // the byte-order mark's length, 0 without one
};

// From a file's first bytes: by its byte-order mark, else by where its zero bytes lie. Never windows_1252.
Encoding sniff_encoding(std::string_view start);

// Appends `bytes` to `text` as UTF-8, and returns how many were used: a character cut off at the end is left.
std::size_t append_decoded(std::string& text, std::string_view bytes, Charset charset);

struct DecodedText {
    std::string text;
    Encoding encoding;
};

// A whole file. One that is not Unicode is taken as Windows-1252, which gives every byte back when encoded again.
DecodedText decode_text(std::string_view bytes);
// With the byte-order mark, if there was one. A character that the charset lacks becomes "?".
std::string encode_text(std::string_view text, Encoding encoding);

}  // namespace hanoi
