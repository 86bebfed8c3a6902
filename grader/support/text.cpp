#include "grader/support/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <sstream>

#include "grader/support/encoding.hpp"

namespace hanoi {
namespace {

// Swapping two neighbours counts as one edit, since it is the commonest typing slip.
std::size_t edit_distance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> older(other.size() + 1), old(other.size() + 1), row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= one.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= other.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

bool steers_terminal(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

bool is_all_digits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

bool starts_in_any_case(std::string_view text, std::string_view lower_case) {
    return std::ranges::equal(text.substr(0, lower_case.size()), lower_case, [](char letter, char wanted) {
        return letter == wanted || (is_ascii_letter(letter) && (letter | 0x20) == wanted);
    });
}

std::string replace_all(std::string_view text, std::string_view old_part, std::string_view new_part) {
    std::string replaced;
    for (std::size_t found = 0; (found = text.find(old_part)) != std::string_view::npos;) {
        replaced.append(text.substr(0, found)).append(new_part);
        text.remove_prefix(found + old_part.size());
    }
    return replaced.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t found = 0; (found = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, found));
        text.remove_prefix(found + 1);
    }
    parts.push_back(text);
    return parts;
}

std::size_t count_line_ends(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data()) joined += separator;
        joined += part;
    }
    return joined;
}

std::string loose_form(std::string_view text) {
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                        UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                 static_cast<utf8proc_ssize_t>(text.size()), &folded, options);
    const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
    if (length < 0) return ascii_lower(trim(text));
    return std::string(trim({reinterpret_cast<const char*>(folded), static_cast<std::size_t>(length)}));
}

// Every script's digits run from 0 to 9 without a break.
std::optional<int> digit_value(char32_t code) {
    auto first = static_cast<utf8proc_int32_t>(code);
    if (utf8proc_category(first) != UTF8PROC_CATEGORY_ND) return std::nullopt;
    while (utf8proc_category(first - 1) == UTF8PROC_CATEGORY_ND) --first;
    return static_cast<int>(code - static_cast<char32_t>(first)) % 10;
}

std::string with_n(std::string_view text, int n) {
    return replace_all(text, "{n}", std::to_string(n));
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
    return number;
}

std::optional<double> parse_decimal(std::string_view text) {
    // libc++ has no from_chars for a double, and its streams also take hexadecimal numbers.
    if (text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::string grouped(std::uint64_t number) {
    return grouped(std::to_string(number));
}

std::string grouped(std::string digits) {
    for (std::size_t place = digits.size(); place > 3; place -= 3) digits.insert(place - 3, 1, ',');
    return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string decimal_text(double number, int places) {
    std::string text = fmt::format("{:.{}f}", number, places);
    if (places > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string printable(std::string_view text, std::size_t most_characters) {
    std::string shown;
    for (std::size_t characters = 0; !text.empty(); ++characters) {
        if (characters == most_characters) return shown + "...";
        const CodePoint next = first_code_point(text);
        if (next.code == '\t') {
            shown += ' ';
        } else if (!next.valid || (next.length == 1 && steers_terminal(next.code))) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
        } else if (steers_terminal(next.code)) {
            shown += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(next.code));
        } else {
            shown += text.substr(0, next.length);
        }
        text.remove_prefix(next.length);
    }
    return shown;
}

std::string in_quotes(std::string_view text) {
    return '"' + printable(text, 80) + '"';
}

std::optional<std::string> nearest_name(std::string_view wrong, const std::vector<std::string>& names) {
    const std::string lower = ascii_lower(wrong.substr(0, 200));
    std::optional<std::string> nearest;
    std::size_t least = std::min(lower.size(), std::max<std::size_t>(2, lower.size() / 3) + 1);
    for (const std::string& name : names) {
        const std::size_t distance = edit_distance(lower, ascii_lower(name));
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    if (nearest || lower.size() < 3) return nearest;
    const auto longer = std::ranges::find_if(names, [&](const auto& name) { return name.starts_with(lower); });
    return longer == names.end() ? std::nullopt : std::optional(*longer);
}

std::string suggestion(std::string_view wrong, const std::vector<std::string>& names) {
    if (const auto nearest = nearest_name(wrong, names)) return fmt::format("; did you mean {}?", in_quotes(*nearest));
    if (names.empty() || names.size() > 20) return "";
    return "; the choices are " + printable(join(names, ", "));
}

}  // namespace hanoi
