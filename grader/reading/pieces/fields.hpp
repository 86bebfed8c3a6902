// Moves whose parts are named: by keys (JSON, YAML, XML, printed records), or by a table's headers.
#pragma once

#include "grader/reading/pieces/piece.hpp"
#include "grader/reading/text/lexer.hpp"

namespace hanoi {

enum class FieldRole { other, from, to, disk };

// A key or a header is one telling word, and perhaps a noun: `from`, `peg_start`, `Target rod`, `disk id`.
FieldRole role_of_key(Tokens key);

// What has been found so far of one move.
struct KeyedParts {
    std::optional<Token> from;
    std::optional<Token> to;
    std::optional<Token> disk;
    bool repeated = false;

    bool empty() const { return !from && !to && !disk; }
    bool whole() const { return from && to && !repeated; }
    void add(const KeyedParts& more);
};

// From `"from": "A"`, `to_peg=2` and `<disk>1</disk>`. `tokens` has no quotes.
KeyedParts keyed_parts(Tokens tokens);

// The same, or for a line of a move that takes several, from `disk 1`, `from peg A` and `onto C`.
KeyedParts parts_on_line(Tokens tokens);

struct TableColumns {
    char separator = ',';  // a space stands for any run of white space
    std::size_t from = 0;
    std::size_t to = 0;
    std::optional<std::size_t> disk;
    std::optional<std::size_t> closed_width;  // the number of columns, where the last is a part of the move
};

// The columns that a header line names, where it has one for each rod of a move.
std::optional<TableColumns> table_header(std::string_view line, const Dialect& dialect);
// The cells of the line from `begin` to `end` in `text`. A rod's cell that is empty, or holds several names, is left
// out.
KeyedParts table_row(std::string_view text, std::size_t begin, std::size_t end, const TableColumns& columns,
                     const Dialect& dialect);

// The one token of a cell or a capture that names a rod or a disk: "2" in `Peg 2`.
std::optional<Token> sole_value(std::string_view text, std::size_t begin, std::size_t end, const Dialect& dialect);

}  // namespace hanoi
