#include "grader/support/support.hpp"

#include <fmt/format.h>

#include "grader/support/text.hpp"

namespace hanoi {

InputError::InputError(std::string_view file, std::uint64_t line, std::string_view cause)
    : std::runtime_error(fmt::format("{}:{}: {}", file, line, cause)) {}

std::string past_limit(const Limit& limit) {
    constexpr std::uint64_t mebibyte = 1U << 20U;
    if (limit.unit == "bytes" && limit.value % mebibyte == 0) {
        return fmt::format("past the limit \"{}\" of {} MiB", limit.name, grouped(limit.value / mebibyte));
    }
    return fmt::format("past the limit \"{}\" of {} {}", limit.name, grouped(limit.value), limit.unit);
}

std::string_view grader_version() {
    return HANOI_VERSION;
}

}  // namespace hanoi
