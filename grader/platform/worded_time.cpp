#include "grader/platform/worded_time.hpp"

#include <algorithm>
#include <array>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// How each month's name begins in English, French, Spanish, Portuguese, Italian, German and Dutch. A library
// would take these from the system's locales, which the static program lacks.
constexpr std::array<std::string_view, 12> month_beginnings{
    "jan ene gen",  "feb fév fev",    "mar mär mrz maa mrt", "apr avr abr", "may mai mei mag",
    "jun juin giu", "jul juil lug",   "aug aoû ago",         "sep set",     "oct okt out ott",
    "nov",          "dec déc dez dic"};

int month_named(std::string_view word) {
    for (std::size_t month = 0; month < month_beginnings.size(); ++month) {
        const auto begins = [&](std::string_view beginning) { return word.starts_with(beginning); };
        if (std::ranges::any_of(split(month_beginnings[month], ' '), begins)) return static_cast<int>(month) + 1;
    }
    return 0;
}

struct TimeWords {
    std::vector<int> numbers;
    int month = 0;
    std::optional<bool> afternoon;  // nothing on a 24-hour clock
};

TimeWords time_words(std::string_view written) {
    std::string text = ascii_lower(written);
    for (const std::string_view space : {"\u00A0", "\u202F", ",", "-", "_"}) text = replace_all(text, space, " ");
    text = replace_all(replace_all(text, ". m", "m"), ".m", "m");
    TimeWords words;
    for (std::string_view rest = text; !(rest = trim(rest)).empty();) {
        const bool number = is_digit(rest[0]);
        const auto end =
            std::ranges::find_if(rest, [&](char letter) { return letter == ' ' || is_digit(letter) != number; });
        const std::string_view word(rest.begin(), end);
        rest.remove_prefix(word.size());
        if (number) {
            words.numbers.push_back(word.size() <= 4 ? static_cast<int>(parse_integer(word).value_or(-1)) : -1);
        } else if (word.starts_with("am") || word.starts_with("pm")) {
            words.afternoon = word[0] == 'p';
        } else if (words.month == 0) {
            words.month = month_named(word);
        }
    }
    return words;
}

}  // namespace

std::optional<Timestamp> parse_worded_time(std::string_view text) {
    auto [numbers, month, afternoon] = time_words(text);
    if (numbers.size() < 3) return std::nullopt;
    const bool year_first = numbers[0] > 31;
    if (month == 0) {
        // 03-04-2026 may be March or April, and is not guessed.
        if (!year_first) return std::nullopt;
        month = numbers[1];
        numbers.erase(numbers.begin() + 1);
    }
    if (numbers.size() != 3 && numbers.size() != 4) return std::nullopt;
    int hour = numbers.size() == 3 ? numbers[2] / 100 : numbers[2];
    const int minute = numbers.size() == 3 ? numbers[2] % 100 : numbers[3];
    if (afternoon && hour <= 12) hour = hour % 12 + (*afternoon ? 12 : 0);
    return make_timestamp(numbers[year_first ? 0 : 1], month, numbers[year_first ? 1 : 0], hour, minute, 0);
}

}  // namespace hanoi
