// Colour, wrapping and tables for a terminal. Text that comes in here is printable() already.
#pragma once

#include "grader/report/phrases.hpp"
#include "grader/report/report.hpp"

namespace hanoi {

// The values are ANSI's.
enum class Ink { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, blue = 34, magenta = 35, cyan = 36 };
Ink ink_of(Tone tone);
std::string inked(std::string_view text, Ink ink, TextStyle style);

// In columns of a terminal, near enough: East Asian letters count two, and colour codes none.
std::size_t display_width(std::string_view text);

// "  label: text", folded at spaces to 100 columns, with a line end.
std::string labelled_paragraph(std::string_view label, std::string_view text);

// The first `text_columns` are set left, and the rest right. The first row is the heading.
std::string text_table(const std::vector<std::vector<std::string>>& rows, std::size_t text_columns, TextStyle style);

}  // namespace hanoi
