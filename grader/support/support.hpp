// grader/support: what every other folder needs and that knows nothing of puzzles. Errors, limits and notes, text and
// its encodings, streams of bytes, CSV and JSON, times, the files built into the program, and the interfaces through
// which files and threads come into the core (host.hpp).
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hanoi {

// The call or its input is at fault, or the machine refused something. The message names the file, the place and the
// cause; the program prints it and exits with status 2.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    InputError(std::string_view file, std::uint64_t line, std::string_view cause);
};

// A bound on input, under the name that it has in docs/limits.md.
struct Limit {
    std::string_view name;
    std::uint64_t value;
    std::string_view unit;
};

// `past the limit "spec size" of 1 MiB`
std::string past_limit(const Limit& limit);

// States what the code around it relies on. A breach is a bug of ours, never a fault of the input, and throws
// std::logic_error, so that no mark comes out of it.
inline void invariant(bool holds, const char* statement) {
    if (!holds) throw std::logic_error(std::string("a bug in hanoi-grader: expected that ") + statement);
}

// The public code of an enumerator, from the table that stands beside its enumeration.
template <typename Enumeration>
constexpr std::string_view code_of(Enumeration value) {
    return codes_of(value).at(static_cast<std::size_t>(value));
}

std::string_view grader_version();

}  // namespace hanoi
