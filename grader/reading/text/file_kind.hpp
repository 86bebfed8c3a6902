#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "grader/support/note.hpp"

namespace hanoi {

// For a file that is not plain text, what it is and what to hand in instead. `start` is its first bytes.
std::optional<Note> not_plain_text(std::string_view start);

}  // namespace hanoi
