// A call of a student's function, as data that any language can carry out.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// Where a call's moves are looked for, in this order.
enum class MovesFrom { pushed, returned, printed, stacks };
constexpr std::array<std::string_view, 4> codes_of(MovesFrom /*kind*/) {
    return {"pushed", "returned", "printed", "stacks"};
}

struct CallArgument {
    enum class Kind {
        number,
        text,
        stack,      // the sizes of the disks on `rod`
        empty,      // zero, or an empty list, of the parameter's type
        expression  // in the function's own language, which must be one that is interpreted
    };

    Kind kind = Kind::empty;
    std::string value;  // {n} is filled in; for a stack, its rod's name
    Rod rod = 0;
    std::string holder;  // around a stack: a class of the student's, or `stack_with_name`

    bool operator==(const CallArgument&) const = default;
};
constexpr std::array<std::string_view, 5> codes_of(CallArgument::Kind /*kind*/) {
    return {"number", "text", "stack", "empty", "expression"};
}
// A pair of a stack and its rod's name.
constexpr std::string_view stack_with_name = "(pair)";

struct FunctionCall {
    std::string owner;  // a class or an object; may be empty for a method too
    std::string function;
    std::vector<CallArgument> arguments;
    std::optional<MovesFrom> moves_from;  // where only one place counts
    std::vector<std::string> lists;       // the names of those that the function adds to
    // As the assignment has it. Empty for a call that `call: auto` worked out, and only that has the fields below.
    std::string written;

    std::vector<std::string> parameters;  // their names
    bool top_first = false;               // the student's stacks have their top disk at the front
    std::string shared_stacks;           // the name of a list or map of stacks, in which the function looks up its rods
    std::vector<CallArgument> rod_keys;  // what it looks each rod up by
    std::vector<std::string> rod_names;  // where the rods are given the student's own names

    bool operator==(const FunctionCall&) const = default;
    bool has(CallArgument::Kind kind) const;
    bool has_stacks() const { return has(CallArgument::Kind::stack) || !shared_stacks.empty(); }
    // It has more than whole numbers, texts and stacks, so that only JavaScript can make it.
    bool is_script() const { return function.empty() || (!written.empty() && has(CallArgument::Kind::expression)); }
};

// Throws InputError, without a place, where `text` is not well formed.
FunctionCall parse_call(std::string_view text, const std::vector<std::string>& rod_names);

// `hanoi(3, "A", [3, 2, 1])`
std::string call_text(const FunctionCall& call, const Puzzle& puzzle);
// The same for one argument. A text is in quotes.
std::string argument_text(const CallArgument& argument, const Puzzle& puzzle, bool top_first = false);
// The sizes of a rod's disks at the start.
std::vector<std::string> stack_sizes(const Puzzle& puzzle, Rod rod, bool top_first);

}  // namespace hanoi
