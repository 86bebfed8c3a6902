// What the headings of an export say: whose export it is, which columns name the students, and what each other marks.
#pragma once

#include <set>

#include "grader/platform/gradebook/sheet.hpp"

namespace hanoi {

// `other` is Moodle's export of the whole gradebook, or an instructor's own sheet.
enum class ExportKind { canvas, moodle_worksheet, blackboard, brightspace, other };

struct IdentityColumns {
    ExportKind kind = ExportKind::other;
    std::vector<std::size_t> ids;  // the platform's own comes first; empty if this row is no header
    std::vector<std::size_t> names;
    std::optional<std::size_t> team;
};

IdentityColumns identity_columns(const CsvRow& header);

// The column "Grade" of a Moodle worksheet, in any language.
std::optional<std::size_t> worksheet_grade_column(const CsvRow& header);

// A column that can take a mark.
struct MarkColumn {
    std::size_t place = 0;
    std::string title;    // without what the platform adds
    std::string id;       // the platform's
    std::string maximum;  // as the heading states it
    std::string display;  // Blackboard's word for how the column is shown, and so filled in: Score, Percentage, Letter
};

std::vector<MarkColumn> mark_columns(const CsvRow& header, const IdentityColumns& identity);
// Those that say whose row it is: in Canvas's export, all up to "Section".
std::set<std::size_t> canvas_identity_columns(const CsvRow& header, const IdentityColumns& identity);
std::optional<std::size_t> comment_column(const CsvRow& header, ExportKind kind, const MarkColumn& marks);

}  // namespace hanoi
