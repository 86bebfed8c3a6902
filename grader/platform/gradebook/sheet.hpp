// A CSV file that can be written back with some cells changed and every other byte as it was.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "grader/support/csv.hpp"
#include "grader/support/encoding.hpp"
#include "grader/support/support.hpp"

namespace hanoi {

constexpr Limit most_gradebook_bytes{"gradebook size", 16U << 20U, "bytes"};

struct Sheet {
    std::string file;
    std::string text;
    Encoding encoding;
    char separator = ',';
    std::vector<CsvRow> rows;
    std::optional<std::size_t> header;  // titles may stand above it
};

// The header is the first row that `is_header` accepts, and settles the separator. Throws InputError.
Sheet read_sheet(std::string_view bytes, const std::string& file, const std::function<bool(const CsvRow&)>& is_header);

// In lower case, with single spaces for underscores and hyphens.
std::string heading_key(std::string_view heading);
// `keys` are separated by "|", the best first.
std::vector<std::size_t> find_headings(const CsvRow& header, std::string_view keys);
std::optional<std::size_t> find_heading(const CsvRow& header, std::string_view keys);

// New texts, by row and then by column.
using SheetEdits = std::map<std::size_t, std::map<std::size_t, std::string>>;

// Where `kept_columns` is not empty, the others are left out, from the header down. The first always stays.
std::string edited_sheet(const Sheet& sheet, const SheetEdits& edits, const std::set<std::size_t>& kept_columns = {});

}  // namespace hanoi
