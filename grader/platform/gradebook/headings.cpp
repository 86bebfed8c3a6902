#include "grader/platform/gradebook/headings.hpp"

#include <algorithm>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// Moodle writes its headings in the instructor's language.
constexpr std::string_view worksheet_id_keys = "identifier|id|identifiant|identificador|identificativo";
constexpr std::string_view worksheet_grade_keys =
    "grade|bewertung|note|calificación|qualificació|avaliação|nota|valutazione";
constexpr std::string_view worksheet_team_keys = "group|gruppe|groupe|grupo|gruppo|groep|grup";
constexpr std::string_view worksheet_comment_keys =
    "feedback comments|feedback als kommentar|feedback par commentaires|comentarios de retroalimentación|"
    "comentários de feedback|commenti";

constexpr std::string_view other_id_keys =
    "orgdefinedid|org defined id|username|user name|benutzername|nom d'utilisateur|nombre de usuario|gebruikersnaam|"
    "sis user id|sis login id|integration id|id|user id|student id|id number|student number|sid|netid|login|"
    "github username|email|e mail|email address|e mail adresse|adresse de courriel|dirección de correo|matrikelnummer";
constexpr std::string_view person_name_keys =
    "student|student name|name|full name|first name|last name|surname|vollständiger name|nom complet|nombre completo";
constexpr std::string_view unmarked_keys =
    "section|root account|last access|availability|end of line indicator|institution|department|"
    "last downloaded from this course|grading notes|notes format|feedback to learner|feedback format";

void add_columns(std::vector<std::size_t>& columns, const CsvRow& header, std::string_view keys) {
    for (const std::size_t place : find_headings(header, keys)) {
        if (std::ranges::count(columns, place) == 0) columns.push_back(place);
    }
}

// Takes "(123)", "[...]" or "<...>" off the end, and returns what was inside.
std::string_view take_bracketed(std::string_view& heading, char opening, char closing) {
    const std::size_t start = heading.ends_with(closing) ? heading.rfind(opening) : std::string_view::npos;
    if (start == std::string_view::npos) return {};
    const std::string_view inside = heading.substr(start + 1, heading.size() - start - 2);
    heading = trim(heading.substr(0, start));
    return inside;
}

std::string first_number_in(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    return std::string(text.substr(0, text.find_first_not_of("0123456789.,")));
}

// Title [Total Pts: 100 Score] |481516
std::optional<MarkColumn> blackboard_column(std::string_view heading) {
    const std::size_t bar = heading.rfind('|');
    const bool has_id = bar != std::string_view::npos && parse_integer(trim(heading.substr(bar + 1)));
    std::string_view title = has_id ? trim(heading.substr(0, bar)) : heading;
    const std::string_view tail = take_bracketed(title, '[', ']');
    if (!has_id && !tail.starts_with("Total Pts")) return std::nullopt;
    const std::string maximum = first_number_in(tail);
    const std::string_view display = maximum.empty() ? "" : trim(tail.substr(tail.find(maximum) + maximum.size()));
    return MarkColumn{.title = std::string(title),
                      .id = std::string(has_id ? trim(heading.substr(bar + 1)) : ""),
                      .maximum = maximum,
                      .display = std::string(display)};
}

// Title Points Grade <Numeric MaxPoints:100 Weight:10>
std::optional<MarkColumn> brightspace_column(std::string_view heading) {
    constexpr std::string_view ending = " points grade";
    const std::string tail = ascii_lower(take_bracketed(heading, '<', '>'));
    if (!ascii_lower(heading).ends_with(ending)) return std::nullopt;
    return MarkColumn{.title = std::string(heading.substr(0, heading.size() - ending.size())),
                      .maximum = first_number_in(tail.substr(std::min(tail.find("maxpoints"), tail.size())))};
}

// Title (1234), or the bare title. Canvas takes no mark under one of its totals.
std::optional<MarkColumn> canvas_column(std::string_view heading) {
    std::string_view title = heading;
    const std::string_view id = take_bracketed(title, '(', ')');
    if (parse_integer(id)) return MarkColumn{.title = std::string(title), .id = std::string(id)};
    const std::string key = heading_key(heading);
    for (const char* total :
         {"current score", "current points", "current grade", "final score", "final points", "final grade"}) {
        if (key.find(total) != std::string::npos) return std::nullopt;
    }
    return MarkColumn{.title = std::string(heading)};
}

// Moodle's gradebook writes "Assignment: Title (Real)", and may show the same marks in other ways beside it.
std::optional<MarkColumn> other_column(std::string_view heading) {
    std::string_view title = heading;
    const std::string shown_as = heading_key(take_bracketed(title, '(', ')'));
    if (shown_as == "feedback" || shown_as == "letter" || shown_as == "percentage") return std::nullopt;
    if (shown_as != "real") title = heading;
    constexpr std::string_view activity = "assignment:";
    if (ascii_lower(title).starts_with(activity)) title = trim(title.substr(activity.size()));
    return MarkColumn{.title = std::string(title)};
}

// The worksheet has "Last modified (submission)" and "Last modified (grade)", and needs the second.
std::optional<std::size_t> worksheet_modified_column(const CsvRow& header) {
    std::map<std::string, int> uses;
    for (std::size_t place = 0; place < header.cells.size(); ++place) {
        std::string_view heading = header.at(place);
        const std::string inside = heading_key(take_bracketed(heading, '(', ')'));
        if (inside.empty() || parse_integer(inside)) continue;
        if (heading_key(header.at(place)) == "last modified (grade)") return place;
        if (++uses[heading_key(heading)] == 2 && find_heading(header, inside)) return place;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> worksheet_grade_column(const CsvRow& header) {
    const auto modified = worksheet_modified_column(header);
    if (modified) {
        std::string_view heading = header.at(*modified);
        if (const auto named = find_heading(header, heading_key(take_bracketed(heading, '(', ')')))) return named;
    }
    const auto id = find_heading(header, worksheet_id_keys);
    const auto grade = find_heading(header, worksheet_grade_keys);
    // "ID" and "Grade" alone may be anybody's sheet.
    const bool surely_moodle =
        id && (heading_key(header.at(*id)) != "id" || (grade && heading_key(header.at(*grade)) == "bewertung"));
    return surely_moodle ? grade : std::nullopt;
}

IdentityColumns identity_columns(const CsvRow& header) {
    IdentityColumns identity;
    const auto any_heading = [&](auto parse) {
        return std::ranges::any_of(header.cells,
                                   [&](const CsvCell& cell) { return parse(trim(cell.text)).has_value(); });
    };
    const auto filled =
        std::ranges::count_if(header.cells, [](const CsvCell& cell) { return !trim(cell.text).empty(); });
    if (filled < 2) return identity;
    const auto id = find_heading(header, "id");
    if (id && (find_heading(header, "sis user id|sis login id") ||
               (find_heading(header, "student") && find_heading(header, "section")))) {
        identity = {ExportKind::canvas, {*id}};
    } else if (find_heading(header, "end of line indicator|orgdefinedid") || any_heading(brightspace_column)) {
        identity.kind = ExportKind::brightspace;
    } else if (any_heading(blackboard_column)) {
        // Its third column, whatever the language.
        identity = {ExportKind::blackboard, {find_heading(header, "username|user name").value_or(2)}};
    } else if (worksheet_grade_column(header)) {
        identity = {ExportKind::moodle_worksheet, {find_heading(header, worksheet_id_keys).value_or(0)}};
        identity.team = find_heading(header, worksheet_team_keys);
    }
    add_columns(identity.ids, header, other_id_keys);
    // In a sheet of the instructor's own, as in grades.csv, this may be all that there is.
    if (identity.ids.empty()) add_columns(identity.ids, header, "student|identifier");
    add_columns(identity.names, header, person_name_keys);
    return identity;
}

std::vector<MarkColumn> mark_columns(const CsvRow& header, const IdentityColumns& identity) {
    std::vector<std::size_t> unmarked = identity.ids;
    unmarked.insert(unmarked.end(), identity.names.begin(), identity.names.end());
    add_columns(unmarked, header, unmarked_keys);
    const auto parse = identity.kind == ExportKind::canvas        ? canvas_column
                       : identity.kind == ExportKind::blackboard  ? blackboard_column
                       : identity.kind == ExportKind::brightspace ? brightspace_column
                                                                  : other_column;
    std::vector<MarkColumn> columns;
    for (std::size_t place = 0; place < header.cells.size(); ++place) {
        auto column = parse(trim(replace_all(replace_all(header.at(place), "（", " ("), "）", ")")));
        if (!column || header.at(place).empty() || std::ranges::count(unmarked, place) > 0) continue;
        column->place = place;
        columns.push_back(std::move(*column));
    }
    return columns;
}

std::set<std::size_t> canvas_identity_columns(const CsvRow& header, const IdentityColumns& identity) {
    std::set<std::size_t> columns{0};
    columns.insert(identity.ids.begin(), identity.ids.end());
    columns.insert(identity.names.begin(), identity.names.end());
    const std::size_t last = find_heading(header, "section").value_or(*columns.rbegin());
    for (std::size_t place = 0; place <= last; ++place) {
        // Somebody may have moved an assignment's column to the front.
        if (canvas_column(header.at(place)).value_or(MarkColumn{}).id.empty()) columns.insert(place);
    }
    return columns;
}

std::optional<std::size_t> comment_column(const CsvRow& header, ExportKind kind, const MarkColumn& marks) {
    std::optional<std::size_t> place;
    if (kind == ExportKind::moodle_worksheet) {
        place = find_heading(header, worksheet_comment_keys);
    } else if (kind == ExportKind::blackboard) {
        // Only the download of a single column has it, so with several it is not known whose it is.
        const auto is_marks = [](const CsvCell& cell) { return blackboard_column(trim(cell.text)).has_value(); };
        if (std::ranges::count_if(header.cells, is_marks) == 1) place = find_heading(header, "feedback to learner");
    } else if (kind == ExportKind::other) {
        std::string_view heading = header.at(marks.place);
        take_bracketed(heading, '(', ')');
        place = find_heading(header, heading_key(heading) + " (feedback)");
    }
    return place == marks.place ? std::nullopt : place;
}

}  // namespace hanoi
