#include "grader/source/notebook.hpp"

#include <nlohmann/json.hpp>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// A cell's source is one text, or a list of lines.
std::string cell_text(const nlohmann::json& source) {
    if (source.is_string()) return source.get<std::string>();
    std::string text;
    for (const nlohmann::json& line : source) text += line.get<std::string>();
    return text;
}

std::string python_of_cell(std::string_view cell) {
    if (cell.ends_with('\n')) cell.remove_suffix(1);
    // After any other opening of this kind, such as %%bash, the cell is in another language.
    const bool is_python = !cell.starts_with("%%") || cell.starts_with("%%time") || cell.starts_with("%%capture") ||
                           cell.starts_with("%%writefile");
    std::string code;
    for (std::string_view line : split(cell, '\n')) {
        if (line.starts_with("%time ")) line.remove_prefix(line.find(' ') + 1);
        code.append(!is_python || line.starts_with('%') || line.starts_with('!') ? "# " : "").append(line) += '\n';
    }
    return code;
}

}  // namespace

std::string notebook_code(std::string_view text, const std::string& file) {
    try {
        const nlohmann::json notebook = nlohmann::json::parse(text);
        std::string code;
        for (const nlohmann::json& cell : notebook.at("cells")) {
            if (cell.at("cell_type") == "code") code += python_of_cell(cell_text(cell.at("source")));
        }
        return code;
    } catch (const nlohmann::json::exception&) {
        throw InputError(file + ": it is damaged, or is no Jupyter notebook; save it again, or export it as .py");
    }
}

}  // namespace hanoi
