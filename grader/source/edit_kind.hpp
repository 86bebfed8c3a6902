// The kinds of edit that may mend a program. docs/finding-a-bug.md explains each code.
#pragma once

#include <array>
#include <string_view>

namespace hanoi {

enum class EditKind {
    rod_order,
    wrong_rod,
    off_by_one,
    comparison,
    missing_return,
    wrong_function,
    wrong_name,
    extra_statement,
    statement_order
};
constexpr std::array<std::string_view, 9> codes_of(EditKind /*kind*/) {
    return {"rod_order",      "wrong_rod",  "off_by_one",      "comparison",     "missing_return",
            "wrong_function", "wrong_name", "extra_statement", "statement_order"};
}

}  // namespace hanoi
