#include "grader/spec/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "grader/spec/yaml.hpp"
#include "grader/support/embedded.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string built_in_folder(DocumentKind kind) {
    return kind == DocumentKind::spec ? "specs" : "specs/assignments";
}

std::string kind_noun(DocumentKind kind) {
    return kind == DocumentKind::spec ? "spec" : "assignment";
}

bool is_built_in(DocumentKind kind, const std::string& name) {
    const std::vector<std::string> names = built_in_names(kind);
    return std::ranges::find(names, name) != names.end();
}

}  // namespace

std::vector<std::string> built_in_names(DocumentKind kind) {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embedded_files()) {
        const std::filesystem::path path(file.path);
        if (path.parent_path() == built_in_folder(kind) && path.extension() == ".yaml") names.push_back(path.stem());
    }
    return names;
}

Document find_document(DocumentKind kind, const std::string& name_or_path, const Files& files,
                       const std::string& folder) {
    if (is_built_in(kind, name_or_path)) {
        return {name_or_path, std::string(embedded_file(built_in_folder(kind) + "/" + name_or_path + ".yaml")), true};
    }
    const std::string path = (std::filesystem::path(folder) / name_or_path).string();
    if (name_or_path.find_first_of("./") != std::string::npos || files.has(path))
        return {path, files.read(path, spec_size_limit)};
    const DocumentKind other = kind == DocumentKind::spec ? DocumentKind::assignment : DocumentKind::spec;
    std::string hint = is_built_in(other, name_or_path) ? "; that is the name of a built-in " + kind_noun(other)
                                                        : suggestion(name_or_path, built_in_names(kind));
    if (hint.empty()) hint = "; `hanoi-grader specs` lists what is built in";
    throw InputError(
        fmt::format("no built-in {} or file is named {}{}", kind_noun(kind), in_quotes(name_or_path), hint));
}

}  // namespace hanoi
