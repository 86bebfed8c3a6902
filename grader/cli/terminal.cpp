#include "grader/cli/terminal.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace hanoi {

TextStyle output_style() {
    const char* no_colour = std::getenv("NO_COLOR");
    return {.colour = isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == 0)};
}

void ProgressBar::show(std::size_t done, std::size_t total) {
    if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r{} {}/{}{}", label_, done, total, done == total ? "\n" : "");
}

}  // namespace hanoi
