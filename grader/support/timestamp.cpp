#include "grader/support/timestamp.hpp"

#include <date/date.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <sstream>

#include "grader/support/text.hpp"

namespace hanoi {

Timestamp TimeZone::local(const Timestamp& time) const {
    const auto offset_at = [&](std::int64_t utc) {
        const auto later = offsets.upper_bound(utc);
        return offsets.empty() ? 0 : (later == offsets.begin() ? later : std::prev(later))->second;
    };
    if (time.zone_minutes) {
        const int offset = offset_at(time.utc_seconds(0));
        return {time.utc_seconds(0) + std::int64_t{60} * offset, offset};
    }
    // Where clocks go back, an hour comes twice. Its first reading is taken, which never makes work late.
    const int offset_before = offset_at(time.clock_seconds - 86'400);
    return {time.clock_seconds, offset_at(time.utc_seconds(offset_before))};
}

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
    std::string plain = replace_all(replace_all(ascii_lower(trim(text)), "utc", "z"), "t", " ");
    if (plain.ends_with('z')) plain.replace(plain.size() - 1, 1, "+00");
    // "+0100" is "+01:00".
    if (const std::size_t sign = plain.find_last_of("+-"); sign != std::string::npos && sign + 5 == plain.size()) {
        if (is_all_digits(plain.substr(sign + 1))) plain.insert(sign + 3, ":");
    }
    plain += '$';  // the same mark ends each format, which must then take the whole text
    // The library computes with an unset number where no digit follows one of these marks.
    const auto lacks_digit = [](char mark, char next) { return (mark == ':' || mark == '-') && !is_digit(next); };
    if (std::ranges::adjacent_find(plain, lacks_digit) != plain.end()) return std::nullopt;
    for (const char* format : {"%F %R:%S$", "%F %R$", "%F %R:%S %Ez$", "%F %R %Ez$"}) {
        std::istringstream stream(plain);
        date::fields<std::chrono::nanoseconds> read;
        auto offset = std::chrono::minutes::min();
        date::from_stream(stream, format, read, static_cast<std::string*>(nullptr), &offset);
        if (stream.fail() || stream.peek() != EOF) continue;
        auto time =
            make_timestamp(int{read.ymd.year()}, static_cast<int>(unsigned{read.ymd.month()}),
                           static_cast<int>(unsigned{read.ymd.day()}), static_cast<int>(read.tod.hours().count()),
                           static_cast<int>(read.tod.minutes().count()), static_cast<int>(read.tod.seconds().count()));
        if (!time || offset == std::chrono::minutes::min()) return time;
        time->zone_minutes = static_cast<int>(offset.count());
        return std::abs(offset.count()) < 15 * 60 ? time : std::nullopt;
    }
    return std::nullopt;
}

std::string timestamp_text(const Timestamp& time) {
    std::string text = date::format("%FT%T", date::sys_seconds{std::chrono::seconds{time.clock_seconds}});
    if (const auto zone = time.zone_minutes) {
        text += fmt::format("{}{:02}:{:02}", *zone < 0 ? '-' : '+', std::abs(*zone) / 60, std::abs(*zone) % 60);
    }
    return text;
}

}  // namespace hanoi
