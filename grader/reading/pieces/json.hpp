// JSON is read by a JSON parser, so that nothing in a record's other fields can change its move.
#pragma once

#include "grader/reading/pieces/piece.hpp"
#include "grader/reading/text/lexer.hpp"

namespace hanoi {

// The move of the JSON object at `place`, or at the next place that is not blank: its `from`, `to` and `disk`, or the
// tokens of a field such as `"move": "A -> C"`. Nothing where no such object is there.
std::optional<Piece> json_record_at(std::string_view text, std::size_t place, const Dialect& dialect);

// Where a JSON object that fills `text` has its one list of moves. The list of a document that is cut off
// ends with the text.
std::optional<std::pair<std::size_t, std::size_t>> json_moves_in(std::string_view text, const Dialect& dialect);

}  // namespace hanoi
