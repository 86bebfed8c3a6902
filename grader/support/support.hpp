// grader/support: what every other folder needs and that knows nothing of puzzles. Errors and limits, text and its
// encodings, files and streams of bytes, CSV and JSON, times, and the files built into the program.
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

// "cannot ACTION OBJECT: <the system's reason in errno>"
InputError system_failure(std::string_view action, std::string_view object);

std::string_view grader_version();

}  // namespace hanoi
