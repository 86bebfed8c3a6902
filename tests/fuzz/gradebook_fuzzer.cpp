// The input is an export, and a roster too. Either is refused with an InputError, or filled in without harm to the
// rest.
#include <cstdint>
#include <cstdlib>
#include <set>

#include "grader/platform/gradebook.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace hanoi;
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    Roster roster;
    try {
        roster = read_roster(input, "roster.csv");
    } catch (const InputError&) {
        roster = {"roster.csv", {{"team", "1", 2}, {"team", "a", 3}}};
    }
    GradebookExport gradebook;
    try {
        gradebook = read_gradebook(input, "export.csv", "Tower of Hanoi", "");
    } catch (const InputError&) {
        return 0;
    }
    ClassResults results{.assignment = std::make_shared<const Assignment>(Assignment{.tasks = {{.points = 10}}})};
    const bool canvas = gradebook.identity.kind == ExportKind::canvas;
    if (!canvas && fill_gradebook(gradebook, roster, results).bytes != input) std::abort();

    for (const char* id : {"4021", "5512", "sample-01", "team"}) {
        results.students.push_back({.id = id, .score = 7.5, .max_score = 10, .comments = {{"", "a, \"b\";\n<c>"}}});
    }
    // A guess could differ from the first: the only bytes that were not UTF-8 may have stood in a replaced cell.
    const Encoding encoding = gradebook.sheet.encoding;
    std::string filled;
    append_decoded(filled, fill_gradebook(gradebook, roster, results).bytes.substr(encoding.mark_bytes),
                   encoding.charset);
    const std::vector<CsvRow> rows = parse_csv(filled, gradebook.sheet.separator, "gradebook.csv");
    if (rows.size() != gradebook.sheet.rows.size()) std::abort();
    const std::size_t header = *gradebook.sheet.header;
    std::set<std::size_t> kept = canvas_identity_columns(gradebook.sheet.rows[header], gradebook.identity);
    kept.insert(gradebook.score_column);
    for (std::size_t place = 0; place < rows.size(); ++place) {
        for (std::size_t column = 0, cell = 0; column < gradebook.sheet.rows[place].cells.size(); ++column) {
            if (canvas && place >= header && !kept.contains(column)) continue;
            const std::string_view written = rows[place].at(cell++);
            const bool ours = column == gradebook.score_column || column == gradebook.comment_column;
            if (!ours && written != gradebook.sheet.rows[place].at(column)) std::abort();
        }
    }
    return 0;
}
