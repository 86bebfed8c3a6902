#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace hanoi {

// A number of moves, exact at any size. It is a machine word until it outgrows one, and Boost.Multiprecision, whose
// headers are slow to compile, stays behind the pointer.
class Count {
public:
    Count(std::uint64_t value = 0) : small_(value) {}

    // Nothing unless `digits` is all decimal digits.
    static std::optional<Count> parse(std::string_view digits);

    std::optional<std::uint64_t> to_word() const { return large_ ? std::nullopt : std::optional(small_); }
    std::string to_string() const;

    friend Count operator+(const Count& one, const Count& other) {
        std::uint64_t sum = 0;
        if (one.large_ || other.large_ || __builtin_add_overflow(one.small_, other.small_, &sum))
            return add(one, other);
        return sum;
    }
    Count& operator+=(const Count& other) { return *this = *this + other; }
    // `other` must not be the larger.
    friend Count operator-(const Count& one, const Count& other);
    friend Count operator*(const Count& one, const Count& other);
    friend double ratio(const Count& numerator, const Count& denominator);

    friend std::strong_ordering operator<=>(const Count& one, const Count& other) {
        return one.large_ || other.large_ ? compare(one, other) : one.small_ <=> other.small_;
    }
    friend bool operator==(const Count& one, const Count& other) { return (one <=> other) == 0; }

private:
    struct Large;
    static Count add(const Count& one, const Count& other);
    static std::strong_ordering compare(const Count& one, const Count& other);

    std::uint64_t small_ = 0;
    std::shared_ptr<const Large> large_;  // set only past 2^64 - 1
};

}  // namespace hanoi
