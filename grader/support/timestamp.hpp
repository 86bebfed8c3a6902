#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

// A time as somebody wrote it: a clock's reading, and its zone if one was given.
struct Timestamp {
    std::int64_t clock_seconds = 0;   // since 1970-01-01 00:00 on that clock
    std::optional<int> zone_minutes;  // east of UTC

    std::int64_t utc_seconds(int assumed_zone_minutes) const {
        return clock_seconds - std::int64_t{60} * zone_minutes.value_or(assumed_zone_minutes);
    }
    bool operator==(const Timestamp&) const = default;
};

// A place's offsets from UTC, which summer time changes.
struct TimeZone {
    // Minutes east of UTC, by the moment from which each holds. The first holds before that too. Empty for UTC.
    std::map<std::int64_t, int> offsets;

    // What this zone's clocks show at that time. A time without a zone is taken to be on these clocks already.
    Timestamp local(const Timestamp& time) const;
};

// Nothing where no such day or time exists.
std::optional<Timestamp> make_timestamp(int year, int month, int day, int hour, int minute, int second);
// ISO 8601, such as 2026-03-01T23:59:00+01:00; a space may stand for the T, and seconds and zone may be left out.
std::optional<Timestamp> parse_timestamp(std::string_view text);
std::string timestamp_text(const Timestamp& time);

}  // namespace hanoi
