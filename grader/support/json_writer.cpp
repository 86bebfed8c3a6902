#include "grader/support/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "grader/support/encoding.hpp"

namespace hanoi {
namespace {

template <typename Number>
JsonWriter& write_number(JsonWriter& writer, Number number) {
    std::array<char, 32> digits;
    return writer.raw({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

bool needs_no_escape(char letter) {
    return letter >= ' ' && letter < 0x7F && letter != '"' && letter != '\\';
}

}  // namespace

JsonWriter& JsonWriter::raw(std::string_view json) {
    if (after_value_) text_ += ',';
    text_ += json;
    after_value_ = true;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
    raw({&bracket, 1});
    after_value_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    text_ += bracket;
    after_value_ = true;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ':';
    after_value_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    raw("\"");
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(text, needs_no_escape) - text.begin());
        text_ += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.empty()) break;
        const CodePoint next = first_code_point(text);
        if (next.code == '"' || next.code == '\\') {
            text_ += {'\\', text[0]};
        } else if (next.code == '\n') {
            text_ += "\\n";
        } else if (next.code < 0xA0 || next.code == 0x2028 || next.code == 0x2029) {
            text_ += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(next.code));
        } else {
            append_utf8(text_, next.code);
        }
        text.remove_prefix(next.length);
    }
    text_ += '"';
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    return std::isfinite(number) ? write_number(*this, number) : null();
}

JsonWriter& JsonWriter::integer(std::int64_t number) {
    return write_number(*this, number);
}

}  // namespace hanoi
