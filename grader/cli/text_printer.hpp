#pragma once

#include "grader/cli/formats.hpp"

namespace hanoi {

std::unique_ptr<CheckPrinter> make_text_printer();

}  // namespace hanoi
