#include "grader/platform/gradebook/roster.hpp"

#include "grader/platform/gradebook/sheet.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

Roster read_roster(std::string_view bytes, const std::string& file) {
    const Sheet sheet = read_sheet(bytes, file, [](const CsvRow& row) {
        return find_heading(row, "submission id") && find_heading(row, "gradebook id");
    });
    if (!sheet.header) throw InputError(file, 1, "a roster needs the columns submission_id and gradebook_id");
    const std::size_t submission_id = *find_heading(sheet.rows[*sheet.header], "submission id");
    const std::size_t gradebook_id = *find_heading(sheet.rows[*sheet.header], "gradebook id");
    Roster roster{file};
    for (std::size_t place = *sheet.header + 1; place < sheet.rows.size(); ++place) {
        const CsvRow& row = sheet.rows[place];
        if (row.at(gradebook_id).empty()) continue;
        if (row.at(submission_id).empty()) {
            throw InputError(file, row.line,
                             in_quotes(row.at(gradebook_id)) + " has no submission_id; a team repeats it in each row");
        }
        roster.rows.push_back({std::string(row.at(submission_id)), std::string(row.at(gradebook_id)), row.line});
    }
    return roster;
}

}  // namespace hanoi
