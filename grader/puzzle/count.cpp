#include "grader/puzzle/count.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>

namespace hanoi {

using LargeInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct Count::Large {
    LargeInteger value;

    static LargeInteger of(const Count& count) { return count.large_ ? count.large_->value : count.small_; }

    static Count counting(LargeInteger number) {
        if (number <= std::numeric_limits<std::uint64_t>::max()) return number.convert_to<std::uint64_t>();
        Count count;
        count.large_ = std::make_shared<Large>(Large{std::move(number)});
        return count;
    }
};

std::optional<Count> Count::parse(std::string_view digits) {
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
    Count count;
    for (const char digit : digits) count = count * 10 + static_cast<std::uint64_t>(digit - '0');
    return count;
}

std::string Count::to_string() const {
    return large_ ? large_->value.str() : std::to_string(small_);
}

Count Count::add(const Count& one, const Count& other) {
    return Large::counting(Large::of(one) + Large::of(other));
}

std::strong_ordering Count::compare(const Count& one, const Count& other) {
    if (!one.large_ || !other.large_) return one.large_ ? std::strong_ordering::greater : std::strong_ordering::less;
    return one.large_->value.compare(other.large_->value) <=> 0;
}

Count operator-(const Count& one, const Count& other) {
    if (!one.large_) return one.small_ - other.small_;
    return Count::Large::counting(Count::Large::of(one) - Count::Large::of(other));
}

Count operator*(const Count& one, const Count& other) {
    std::uint64_t product = 0;
    if (!one.large_ && !other.large_ && !__builtin_mul_overflow(one.small_, other.small_, &product)) return product;
    return Count::Large::counting(Count::Large::of(one) * Count::Large::of(other));
}

double ratio(const Count& numerator, const Count& denominator) {
    if (!numerator.large_ && !denominator.large_) {
        return static_cast<double>(numerator.small_) / static_cast<double>(denominator.small_);
    }
    // Either number alone may be past a double's range, so divide first.
    constexpr int fraction_bits = 64;
    const LargeInteger scaled = (Count::Large::of(numerator) << fraction_bits) / Count::Large::of(denominator);
    return std::ldexp(scaled.convert_to<double>(), -fraction_bits);
}

}  // namespace hanoi
