#pragma once

#include <string>

#include "grader/reading/pieces/survey.hpp"
#include "grader/reading/reading.hpp"

namespace hanoi {

// For a log in which no wording was found: why it seems to hold moves all the same, if it does.
std::optional<Note> sign_of_unread_moves(const Survey& survey, std::string_view text);

}  // namespace hanoi
