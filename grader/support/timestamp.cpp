#include "grader/support/timestamp.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// -1 where no digit comes next.
int take_digits(std::string_view& text, std::size_t most) {
    int number = -1;
    for (; most > 0 && !text.empty() && is_digit(text[0]); --most, text.remove_prefix(1)) {
        number = std::max(number, 0) * 10 + (text[0] - '0');
    }
    return number;
}

bool take_one_of(std::string_view& text, std::string_view letters) {
    if (text.empty() || letters.find(text[0]) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

std::optional<int> parse_zone(std::string_view text) {
    if (text == "Z" || text == "z" || text == "UTC") return 0;
    const int sign = text.starts_with('-') ? -1 : 1;
    if (!take_one_of(text, "+-")) return std::nullopt;
    const int hours = take_digits(text, 2);
    take_one_of(text, ":");
    const int minutes = text.empty() ? 0 : take_digits(text, 2);
    if (!text.empty() || hours < 0 || hours > 14 || minutes < 0 || minutes > 59) return std::nullopt;
    return sign * (hours * 60 + minutes);
}

}  // namespace

std::optional<Timestamp> make_timestamp(int year, int month, int day, int hour, int minute, int second) {
    const auto within = [](int value, int least, int most) { return value >= least && value <= most; };
    if (!within(year, 1970, 9999) || !within(month, 1, 12) || !within(day, 1, 31) || !within(hour, 0, 23) ||
        !within(minute, 0, 59) || !within(second, 0, 59)) {
        return std::nullopt;
    }
    const auto date = std::chrono::year{year} / month / day;
    if (!date.ok()) return std::nullopt;
    const std::int64_t days = std::chrono::sys_days{date}.time_since_epoch().count();
    return Timestamp{((days * 24 + hour) * 60 + minute) * 60 + second};
}

std::optional<Timestamp> parse_timestamp(std::string_view text) {
    text = trim(text);
    const auto after = [&](std::string_view marks) { return take_one_of(text, marks) ? take_digits(text, 2) : -1; };
    const int year = take_digits(text, 4);
    const int month = after("-");
    const int day = after("-");
    const int hour = after("Tt ");
    const int minute = after(":");
    const int second = text.starts_with(':') ? after(":") : 0;
    if (take_one_of(text, ".")) take_digits(text, 9);
    auto time = make_timestamp(year, month, day, hour, minute, second);
    if (!time || text.empty()) return time;
    time->zone_minutes = parse_zone(trim(text));
    return time->zone_minutes ? time : std::nullopt;
}

std::string timestamp_text(const Timestamp& time) {
    const std::chrono::sys_seconds moment{std::chrono::seconds{time.clock_seconds}};
    const auto midnight = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date{midnight};
    const auto seconds = (moment - midnight).count();
    std::string text = fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", int{date.year()}, unsigned{date.month()},
                                   unsigned{date.day()}, seconds / 3600, seconds / 60 % 60, seconds % 60);
    if (const auto zone = time.zone_minutes) {
        text += fmt::format("{}{:02}:{:02}", *zone < 0 ? '-' : '+', std::abs(*zone) / 60, std::abs(*zone) % 60);
    }
    return text;
}

}  // namespace hanoi
