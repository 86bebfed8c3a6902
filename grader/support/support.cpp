#include "grader/support/support.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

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

InputError system_failure(std::string_view action, std::string_view object) {
    const std::string reason = std::generic_category().message(errno);
    return InputError{fmt::format("cannot {} {}: {}", action, object, reason)};
}

std::string_view grader_version() {
    return HANOI_VERSION;
}

}  // namespace hanoi
