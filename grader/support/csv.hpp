// CSV as spreadsheets and learning platforms write it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

struct CsvCell {
    std::string text;
    // Where the cell stands in the parsed text, quotes included, so that one cell can be replaced and the rest kept.
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct CsvRow {
    std::uint64_t line = 0;
    std::vector<CsvCell> cells;

    // Trimmed; empty past the row's end.
    std::string_view at(std::size_t column) const;
    bool blank() const;
};

// Comma, semicolon, tab or bar: the one that a `sep=` line names, else the one that splits the first rows most evenly.
char guess_csv_separator(std::string_view text);

// `text` is UTF-8 with any line ends. Leaves out a `sep=` line and empty lines. Throws InputError at an unclosed quote.
std::vector<CsvRow> parse_csv(std::string_view text, char separator, std::string_view file);

std::string csv_quoted(std::string_view text);
// A cell for untrusted text: quoted, and never a formula.
std::string csv_text_cell(std::string_view text);

}  // namespace hanoi
