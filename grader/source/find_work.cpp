#include "grader/source/find_work.hpp"

#include <algorithm>
#include <tuple>

#include "grader/source/java_units.hpp"
#include "grader/source/source_tokens.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string_view stem_of(std::string_view file) {
    const std::string_view name = base_name_of(file);
    return name.substr(0, name.rfind('.'));
}

// "Ex-Hanoi_1" as "exhanoi1".
std::string squeezed_name(std::string_view name) {
    std::string letters = plain_stem(name);
    std::erase_if(letters, [](char letter) { return letter == '_' || !is_name_letter(letter); });
    return letters;
}

bool defines_function(std::string_view text, std::string_view name) {
    return has_word(text, name, [](std::string_view before, std::string_view after) {
        const std::string_view next = trim(after.substr(0, 80));
        return trim(before).ends_with("function") || (next.starts_with('=') && !next.starts_with("=="));
    });
}

std::vector<EntryPoint> entries_in(const EntryPoint& file, std::string_view text, const Task& task) {
    if (file.for_calls) {
        std::string_view name = trim(std::string_view(task.call).substr(0, task.call.find('(')));
        name = name.substr(0, name.find('.'));
        return defines_function(text, name) ? std::vector{file} : std::vector<EntryPoint>{};
    }
    if (file.language->layout == SourceLayout::java) {
        std::vector<EntryPoint> entries;
        for (const JavaUnit& unit : split_java(file.file, text)) {
            for (const std::string& name : unit.main_classes) entries.push_back({file.language, file.file, name});
        }
        return entries;
    }
    const bool starts = file.language->layout == SourceLayout::script || has_c_main(text);
    return starts ? std::vector{file} : std::vector<EntryPoint>{};
}

// The task that a file or its folder is named after: the longest such name, since "exhanoi_1" holds "hanoi".
const Task* task_named_by(std::string_view file, const Assignment& assignment) {
    for (const std::string_view part : {stem_of(file), base_name_of(file.substr(0, folder_of(file).size() - 1))}) {
        const Task* named = nullptr;
        for (const Task& task : assignment.tasks) {
            if (task.manual || !squeezed_name(part).ends_with(squeezed_name(task.name))) continue;
            if (named == nullptr || task.name.size() > named->name.size()) named = &task;
        }
        if (named != nullptr) return named;
    }
    return nullptr;
}

bool path_has_word(const std::string& file, std::initializer_list<std::string_view> words) {
    const std::string path = replace_all(ascii_lower(file), "_", " ");
    return std::ranges::any_of(words, [&](std::string_view word) {
        return has_word(path, word, [](std::string_view, std::string_view) { return true; });
    });
}

// Less is likelier. Of two alike the longer wins, since work is a starter with something added.
auto unlikeliness(const EntryPoint& entry, const StudentSources& sources, const Assignment& assignment,
                  const Task& task) {
    const bool imported = !entry.for_calls && entry.language->layout == SourceLayout::script &&
                          used_by_another(sources, entry.file, stem_of(entry.file));
    return std::tuple{
        path_has_word(entry.file, {"old", "backup", "bak", "copy", "draft", "starter", "template", "example",
                                   "examples", "build", "dist", "target", "doc", "docs", "tests"}),
        imported,
        entry.for_calls || task_named_by(entry.file, assignment) != &task,
        !path_has_word(entry.file, {"answer", "answers", "solution", "submission", "final"}),
        !path_has_word(std::string(base_name_of(entry.file)), {"main", "script", "index"}),
        -static_cast<std::int64_t>(sources.texts.at(entry.file).size())};
}

}  // namespace

std::string plain_stem(std::string_view name) {
    std::string stem;
    for (const char letter : ascii_lower(trim(name))) {
        const bool separates = letter == ' ' || letter == '-' || letter == '_';
        if (!separates || !stem.ends_with('_')) stem += separates ? '_' : letter;
    }
    return stem;
}

std::string EntryPoint::label() const {
    const std::string_view short_name = std::string_view(main_class).substr(main_class.rfind('.') + 1);
    return printable(short_name.empty() || short_name == stem_of(file) ? file : file + " (class " + main_class + ")");
}

std::vector<EntryPoint> find_entries(const StudentSources& sources, const Assignment& assignment, const Task& task) {
    const bool for_calls = !task.call.empty();
    std::vector<EntryPoint> entries;
    std::vector<EntryPoint> without_a_start;
    for (const auto& [name, text] : sources.texts) {
        const bool is_page = for_calls && is_web_page(name);
        const Language* language = language_of(is_page ? "script.js" : name, assignment.languages);
        if (language == nullptr || !task.accepts(*language)) continue;
        const Task* named = for_calls ? nullptr : task_named_by(name, assignment);
        const EntryPoint file{.language = language, .file = name, .for_calls = for_calls};
        if (named != nullptr && named != &task) continue;
        const std::vector<EntryPoint> found = entries_in(file, text, task);
        entries.insert(entries.end(), found.begin(), found.end());
        if (!is_page) without_a_start.push_back(file);
    }
    const bool can_start = !entries.empty();
    if (!can_start) entries = std::move(without_a_start);
    if (entries.size() < 2) return entries;

    std::multimap<decltype(unlikeliness(entries[0], sources, assignment, task)), EntryPoint> ranked;
    for (const EntryPoint& entry : entries) ranked.emplace(unlikeliness(entry, sources, assignment, task), entry);
    entries.clear();
    for (const auto& [rank, entry] : ranked) entries.push_back(entry);
    if (!can_start) entries.resize(1);
    return entries;
}

}  // namespace hanoi
