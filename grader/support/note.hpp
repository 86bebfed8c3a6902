// An assumption or an oddity in a result, as data. Each front end words it for its own reader.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace hanoi {

enum class Audience { student, instructor };
constexpr std::array<std::string_view, 2> codes_of(Audience /*kind*/) {
    return {"student", "instructor"};
}

// What an instructor can change. Each is an option of `check`, and most are a key of a task too.
enum class Setting { none, pattern, rods, rods_or_pattern, sizes, ignore_disks, strict, reference, search_budget };
constexpr std::array<std::string_view, 9> codes_of(Setting /*kind*/) {
    return {"", "pattern", "rods", "rods_or_pattern", "n", "ignore_disks", "strict", "reference", "search_budget"};
}

// What would settle a note. Any part may be empty.
struct Remedy {
    std::string change;  // to the work, such as "correct the line"
    Setting setting = Setting::none;
    std::string value;      // for the setting, where one is known
    std::string condition;  // under which the setting helps, such as "if that was meant"

    bool operator==(const Remedy&) const = default;
};

enum class Review { not_needed, needed };

// Declared as a constant beside the code that makes the note. docs/output-formats.md lists every code.
struct NoteKind {
    std::string_view code;
    Audience audience = Audience::student;
    Review review = Review::not_needed;
};

struct Note {
    Note() = default;
    Note(const NoteKind& kind, std::string fact, Remedy what_to_do = {})
        : code(kind.code),
          audience(kind.audience),
          needs_review(kind.review == Review::needed),
          text(std::move(fact)),
          remedy(std::move(what_to_do)) {}

    std::string code;
    Audience audience = Audience::student;  // an instructor sees both kinds
    bool needs_review = false;
    std::string text;  // the fact alone: it names no option and no key
    Remedy remedy;

    bool operator==(const Note&) const = default;
};

// Who is addressed: someone who runs `check`, the author of an assignment, or a student, who can change only the work.
enum class Voice { command_line, assignment, student };

// The fact, and the remedy as that reader can apply it.
std::string worded(const Note& note, Voice voice);

}  // namespace hanoi
