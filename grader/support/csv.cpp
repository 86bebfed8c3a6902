#include "grader/support/csv.hpp"

#include <algorithm>
#include <map>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

bool has_separator_line(std::string_view text) {
    return text.size() > 5 && ascii_lower(text.substr(0, 4)) == "sep=" && is_line_end(text[5]);
}

struct CsvCursor {
    std::string_view text;
    char separator;
    std::size_t place = 0;
    std::uint64_t line = 1;
    bool unclosed = false;

    bool at_end() const { return place >= text.size(); }

    char advance() {
        const char letter = text[place++];
        if (letter == '\n' || (letter == '\r' && (at_end() || text[place] != '\n'))) ++line;
        return letter;
    }

    void read_quoted(std::string& content) {
        while (!at_end()) {
            const char letter = advance();
            if (letter == '"' && (at_end() || text[place] != '"')) return;
            if (letter == '"') ++place;
            content += letter;
        }
        unclosed = true;
    }

    CsvCell read_cell() {
        CsvCell cell{.begin = place};
        const std::size_t first = text.find_first_not_of(' ', place);
        if (first != std::string_view::npos && text[first] == '"') {
            place = first + 1;
            read_quoted(cell.text);
        }
        while (!at_end() && text[place] != separator && !is_line_end(text[place])) cell.text += text[place++];
        cell.end = place;
        return cell;
    }

    // False at the end of the text.
    bool read_row(CsvRow& row) {
        while (!at_end() && is_line_end(text[place])) advance();
        if (at_end()) return false;
        row = {.line = line};
        do {
            row.cells.push_back(read_cell());
        } while (!at_end() && advance() == separator);
        return true;
    }
};

}  // namespace

std::string_view CsvRow::at(std::size_t column) const {
    return column < cells.size() ? trim(cells[column].text) : std::string_view{};
}

bool CsvRow::blank() const {
    return std::ranges::all_of(cells, [](const CsvCell& cell) { return trim(cell.text).empty(); });
}

char guess_csv_separator(std::string_view text) {
    if (has_separator_line(text)) return text[4];
    char best = ',';
    std::pair<int, std::size_t> best_fit{};  // rows of one width, and that width
    for (const char separator : {',', ';', '\t', '|'}) {
        CsvCursor cursor{text, separator};
        std::map<std::size_t, int> rows_by_width;
        CsvRow row;
        for (int rows = 0; rows < 20 && cursor.read_row(row); ++rows) {
            if (row.cells.size() < 2) continue;
            const std::pair fit{++rows_by_width[row.cells.size()], row.cells.size()};
            if (fit > best_fit) {
                best_fit = fit;
                best = separator;
            }
        }
    }
    return best;
}

std::vector<CsvRow> parse_csv(std::string_view text, char separator, std::string_view file) {
    CsvCursor cursor{text, separator, has_separator_line(text) ? 5U : 0U};
    std::vector<CsvRow> rows;
    for (CsvRow row; cursor.read_row(row);) {
        if (cursor.unclosed) throw InputError(file, row.line, "a quote opens in this row and never closes");
        rows.push_back(row);
    }
    return rows;
}

std::string csv_quoted(std::string_view text) {
    return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_text_cell(std::string_view text) {
    const std::string_view visible = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    for (const std::string_view start : {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"}) {
        if (visible.starts_with(start)) return csv_quoted("'" + std::string(text));
    }
    return csv_quoted(text);
}

}  // namespace hanoi
