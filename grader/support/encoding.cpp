#include "grader/support/encoding.hpp"

#include <algorithm>
#include <array>

namespace hanoi {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

// Bytes 0x80 to 0x9F; the rest of Windows-1252 equals Unicode.
constexpr std::u32string_view windows_1252_block = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code < 0xE000;
}

std::size_t unit_bytes(Charset charset) {
    return charset == Charset::utf16_little || charset == Charset::utf16_big ? 2 : 4;
}

std::size_t shift_of_byte(std::size_t index, Charset charset) {
    const bool little = charset == Charset::utf16_little || charset == Charset::utf32_little;
    return 8 * (little ? index : unit_bytes(charset) - 1 - index);
}

char32_t read_unit(std::string_view bytes, Charset charset) {
    char32_t unit = 0;
    for (std::size_t index = 0; index < unit_bytes(charset); ++index) {
        unit |= char32_t{static_cast<unsigned char>(bytes[index])} << shift_of_byte(index, charset);
    }
    return unit;
}

void append_unit(std::string& bytes, char32_t unit, Charset charset) {
    for (std::size_t index = 0; index < unit_bytes(charset); ++index) {
        bytes += static_cast<char>(unit >> shift_of_byte(index, charset));
    }
}

void append_encoded(std::string& bytes, char32_t code, Charset charset) {
    if (charset == Charset::utf8) {
        append_utf8(bytes, code);
    } else if (charset == Charset::windows_1252) {
        const std::size_t place = windows_1252_block.find(code);
        if (place != std::u32string_view::npos) code = static_cast<char32_t>(0x80 + place);
        bytes += code < 0x100 ? static_cast<char>(code) : '?';
    } else if (code >= 0x10000 && unit_bytes(charset) == 2) {
        append_unit(bytes, 0xD800 + ((code - 0x10000) >> 10U), charset);
        append_unit(bytes, 0xDC00 + (code & 0x3FFU), charset);
    } else {
        append_unit(bytes, code, charset);
    }
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead, 1, true};
    constexpr CodePoint invalid{replacement_character, 1, false};
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return invalid;
    char32_t code = lead & (0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        const auto next = static_cast<unsigned char>(text[index]);
        if ((next & 0xC0U) != 0x80) return invalid;
        code = code << 6U | (next & 0x3FU);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    if (code < least[length] || code > 0x10FFFF || is_surrogate(code)) return invalid;
    return {code, length, true};
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned left = following; left-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        if (!next.valid) return false;
        text.remove_prefix(next.length);
    }
    return true;
}

Encoding sniff_encoding(std::string_view start) {
    using namespace std::string_view_literals;
    if (start.starts_with("\xEF\xBB\xBF")) return {Charset::utf8, 3};
    if (start.starts_with("\xFF\xFE\0\0"sv)) return {Charset::utf32_little, 4};
    if (start.starts_with("\0\0\xFE\xFF"sv)) return {Charset::utf32_big, 4};
    if (start.starts_with("\xFF\xFE")) return {Charset::utf16_little, 2};
    if (start.starts_with("\xFE\xFF")) return {Charset::utf16_big, 2};
    start = start.substr(0, 512);
    if (start.find('\0') == std::string_view::npos) return {};
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < start.size(); ++index) zeros[index % 2] += start[index] == 0 ? 1 : 0;
    const auto mostly = [&](std::size_t side) {
        return zeros[side] * 6 > start.size() && zeros[1 - side] * 8 < zeros[side];
    };
    if (mostly(1)) return {Charset::utf16_little, 0};
    if (mostly(0)) return {Charset::utf16_big, 0};
    return {};
}

std::size_t append_decoded(std::string& text, std::string_view bytes, Charset charset) {
    if (charset == Charset::utf8) {
        text += bytes;
        return bytes.size();
    }
    if (charset == Charset::windows_1252) {
        for (const char letter : bytes) {
            const auto byte = static_cast<unsigned char>(letter);
            append_utf8(text, byte >= 0x80 && byte < 0xA0 ? windows_1252_block[byte - 0x80] : byte);
        }
        return bytes.size();
    }
    const std::size_t width = unit_bytes(charset);
    std::size_t used = 0;
    for (; used + width <= bytes.size(); used += width) {
        char32_t code = read_unit(bytes.substr(used), charset);
        if (width == 2 && code >= 0xD800 && code < 0xDC00) {
            if (used + 4 > bytes.size()) break;
            const char32_t low = read_unit(bytes.substr(used + 2), charset);
            if (low >= 0xDC00 && low < 0xE000) {
                code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
                used += 2;
            }
        }
        append_utf8(text, code > 0x10FFFF || is_surrogate(code) ? replacement_character : code);
    }
    return used;
}

DecodedText decode_text(std::string_view bytes) {
    DecodedText decoded{.encoding = sniff_encoding(bytes)};
    Encoding& encoding = decoded.encoding;
    if (encoding.charset == Charset::utf8 && encoding.mark_bytes == 0 && !is_utf8(bytes)) {
        encoding.charset = Charset::windows_1252;
    }
    append_decoded(decoded.text, bytes.substr(encoding.mark_bytes), encoding.charset);
    return decoded;
}

std::string encode_text(std::string_view text, Encoding encoding) {
    std::string bytes;
    if (encoding.mark_bytes > 0) append_encoded(bytes, 0xFEFF, encoding.charset);
    if (encoding.charset == Charset::utf8) return bytes.append(text);
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        append_encoded(bytes, next.code, encoding.charset);
        text.remove_prefix(next.length);
    }
    return bytes;
}

}  // namespace hanoi
