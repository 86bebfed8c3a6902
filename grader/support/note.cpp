#include "grader/support/note.hpp"

#include <fmt/format.h>

#include <vector>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// The whole advice where no value is known, and a form to fill in where one is.
struct SettingWords {
    std::string_view option;
    std::string_view key;
    std::string_view option_with_value;
    std::string_view key_with_value;
};

constexpr std::array<SettingWords, codes_of(Setting{}).size()> setting_words{{
    {},
    {"pass --pattern with the wording of one move", R"(give the task a "pattern" with the wording of one move)"},
    {"pass --rods with the log's names for the rods, in the puzzle's order",
     R"(give the task "rods" with the log's names for the rods, in the puzzle's order)", "pass --rods {}",
     R"(give the task "rods: [{}]")"},
    {"pass --rods with its rods' names, or --pattern with the wording of one move",
     R"(give the task "rods" with its rods' names, or a "pattern" with the wording of one move)"},
    {"pass -n with one size for each run", R"(check the task's "n")", "pass -n {}", R"(give the task "n: [{}]")"},
    {"pass --ignore-disks", R"(give the task "ignore_disks: true")"},
    {"leave out --strict", R"(take "strict" out of the task)"},
    {"pass --reference with a solution of your own", R"(give the task a "reference" with a solution of your own)"},
    {"pass a larger --search-budget", "grade with a larger --search-budget"},
}};

std::string setting_advice(const Remedy& remedy, Voice voice) {
    const SettingWords& words = setting_words.at(static_cast<std::size_t>(remedy.setting));
    const bool as_option = voice == Voice::command_line;
    if (remedy.value.empty()) return std::string(as_option ? words.option : words.key);
    const bool needs_quotes = as_option && remedy.value.find(' ') != std::string::npos;
    return replace_all(as_option ? words.option_with_value : words.key_with_value, "{}",
                       needs_quotes ? '"' + remedy.value + '"' : remedy.value);
}

}  // namespace

std::string worded(const Note& note, Voice voice) {
    const Remedy& remedy = note.remedy;
    std::vector<std::string> ways;
    if (!remedy.change.empty()) ways.push_back(remedy.change);
    if (remedy.setting != Setting::none && voice != Voice::student) {
        ways.push_back((remedy.condition.empty() ? "" : remedy.condition + ", ") + setting_advice(remedy, voice));
    }
    return ways.empty() ? note.text : note.text + "; " + join(ways, ", or ");
}

}  // namespace hanoi
