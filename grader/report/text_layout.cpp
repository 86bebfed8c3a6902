#include "grader/report/text_layout.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

#include "grader/support/encoding.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t paragraph_width = 100;

}  // namespace

Ink ink_of(Tone tone) {
    constexpr std::array inks{Ink::green, Ink::yellow, Ink::red, Ink::magenta};
    return inks[static_cast<std::size_t>(tone)];
}

std::string inked(std::string_view text, Ink ink, TextStyle style) {
    return style.colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : std::string(text);
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    for (bool in_colour_code = false; !text.empty();) {
        const CodePoint next = first_code_point(text);
        text.remove_prefix(next.length);
        if (in_colour_code || next.code == '\x1b') {
            in_colour_code = next.code != 'm';
        } else {
            width += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(next.code)));
        }
    }
    return width;
}

std::string labelled_paragraph(std::string_view label, std::string_view text) {
    std::string folded = "  " + std::string(label) + ":";
    std::size_t column = display_width(folded);
    for (const std::string_view word : split(text, ' ')) {
        if (column + 1 + word.size() > paragraph_width) {
            folded += "\n   ";
            column = 3;
        }
        folded.append(1, ' ').append(word);
        column += 1 + word.size();
    }
    return folded + '\n';
}

std::string text_table(const std::vector<std::vector<std::string>>& rows, std::size_t text_columns, TextStyle style) {
    std::vector<std::size_t> widths;
    for (const std::vector<std::string>& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - display_width(row[column]), ' ');
            if (column > 0) line += "  ";
            line += column < text_columns ? row[column] + padding : padding + row[column];
        }
        line.erase(line.find_last_not_of(' ') + 1);
        text += (text.empty() ? inked(line, Ink::bold, style) : line) + '\n';
    }
    return text;
}

}  // namespace hanoi
