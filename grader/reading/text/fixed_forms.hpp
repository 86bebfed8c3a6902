// Stretches of ASCII that are one token, however many letters, digits and marks they have.
#pragma once

#include <optional>

#include "grader/reading/text/token.hpp"

namespace hanoi {

struct Markup {
    std::string_view form;
    TokenId meaning;  // a mark, a space or a line's end
};

// What HTML, LaTeX, an escaped string or a model's reply means by the start of `text`.
std::optional<Markup> markup_at(std::string_view text);

bool starts_in_any_case(std::string_view text, std::string_view lower_case);

// How much of `text` fits `form`, in which 9 is a digit; 0 where it does not.
std::size_t fit_of(std::string_view text, std::string_view form);

// The length of the date or time with which `text` starts, or 0.
std::size_t time_stamp_length(std::string_view text);

}  // namespace hanoi
