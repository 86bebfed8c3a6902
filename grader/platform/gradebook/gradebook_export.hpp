#pragma once

#include "grader/platform/gradebook/headings.hpp"

namespace hanoi {

// One student's row.
struct GradebookRow {
    std::size_t place = 0;  // in the sheet
    std::optional<double> maximum;
    bool locked = false;
};

struct GradebookExport {
    Sheet sheet;
    IdentityColumns identity;
    std::size_t score_column = 0;
    std::optional<std::size_t> comment_column;
    bool decimal_comma = false;
    std::vector<GradebookRow> students;
};

// The column to fill is `column`, or where that is empty the one with the assignment's title. Throws InputError.
GradebookExport read_gradebook(std::string_view bytes, const std::string& file, const std::string& title,
                               const std::string& column);

}  // namespace hanoi
