#include "grader/source/provided_files.hpp"

#include <algorithm>

#include "grader/source/caller.hpp"

namespace hanoi {

StudentSources with_provided(StudentSources sources, const Assignment& assignment, const Task& task,
                             const Files& files) {
    for (const std::string& path : task.provided) {
        const std::string_view name = base_name_of(path);
        std::erase_if(sources.texts, [&](const auto& file) { return base_name_of(file.first) == name; });
        std::erase_if(sources.data, [&](const SubmittedFile& file) { return base_name_of(file.name) == name; });
    }
    const std::vector<EntryPoint> own = files_with_functions(sources, assignment, task);
    if (own.empty()) return sources;

    bool provides_linked_main = false;
    for (const std::string& path : task.provided) {
        const std::string name = std::string(folder_of(own.front().file)).append(base_name_of(path));
        sources.provided.insert(name);
        if (!is_used_by_any(assignment.languages, name)) {
            sources.data.insert(sources.data.begin(), {name, path});
            continue;
        }
        const std::string& text = sources.texts[name] = source_text(files.read(path, source_size_limit), name);
        const Language* language = language_of(name, assignment.languages);
        if (language != nullptr && language->layout == SourceLayout::linked && has_main(*language, text))
            provides_linked_main = true;
    }
    for (const EntryPoint& file : own) {
        const Language& language = *file.language;
        if (provides_linked_main && language.layout == SourceLayout::linked && language.grammar)
            sources.texts[file.file] = without_main(*language.grammar, sources.texts[file.file]);
    }
    return sources;
}

}  // namespace hanoi
