#include "grader/report/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/source/colouring.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit shown_line_limit{"shown line", 400, "characters"};

// `roles` has one entry for each byte of `line`.
std::string coloured_line(std::string_view line, std::span<const SourceRole> roles) {
    constexpr std::array classes{"", "keyword", "string", "comment-text", "constant", "function", "type"};
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.size() > shown_line_limit.value) return Html().text(printable(line, shown_line_limit.value)).str();
    Html html;
    for (std::size_t begin = 0, end = 0; begin < line.size(); begin = end) {
        while (end < line.size() && roles[end] == roles[begin]) ++end;
        const std::string_view piece = line.substr(begin, end - begin);
        if (roles[begin] == SourceRole::plain) {
            html.text(piece);
        } else {
            html.element(fmt::format(R"(span class="{}")", classes.at(static_cast<std::size_t>(roles[begin]))), piece);
        }
    }
    return html.str();
}

// Lines `first` to `last`, from 1.
void write_lines(Html& html, const std::vector<std::string>& lines, std::size_t first, std::size_t last,
                 std::size_t marked = 0, std::string_view mark = "") {
    html.markup(R"(<ol class="listing">)");
    for (std::size_t line = first; line <= last; ++line) {
        html.markup("<li").attribute("value", std::to_string(line));
        if (line == marked) html.attribute("class", mark);
        html.markup(">").markup(lines[line - 1]).markup("</li>");
    }
    html.markup("</ol>");
}

}  // namespace

Listings::Listings(const std::vector<ShownSource>& sources) {
    for (const ShownSource& source : sources) {
        const std::vector<SourceRole> roles = source_roles(source.text, source.language);
        std::vector<std::string>& lines = lines_by_file_[source.name];
        std::size_t offset = 0;
        for (const std::string_view line : split(source.text, '\n')) {
            if (offset < source.text.size()) lines.push_back(coloured_line(line, std::span(roles).subspan(offset)));
            offset += line.size() + 1;
        }
    }
}

void Listings::write_excerpt(Html& html, const ShownLine& at, std::string_view mark, std::size_t around) const {
    const auto file = lines_by_file_.find(at.file);
    if (file == lines_by_file_.end() || at.line == 0 || at.line > file->second.size()) return;
    const auto line = static_cast<std::size_t>(at.line);
    write_lines(html, file->second, line - std::min(around, line - 1), std::min(file->second.size(), line + around),
                line, mark);
}

void Listings::write_files(Html& html) const {
    if (lines_by_file_.empty()) return;
    html.markup(R"(<section class="card files"><h2>Your code</h2>)");
    for (const auto& [name, lines] : lines_by_file_) {
        html.markup(R"(<details class="case")").attribute("data-source", name).markup(R"(><summary class="line">)");
        html.element(R"(b dir="auto")", printable(name))
            .element(R"(span class="points")", counted(lines.size(), "line"));
        write_lines(html.markup("</summary>"), lines, 1, lines.size());
        html.markup("</details>\n");
    }
    html.markup("</section>\n");
}

}  // namespace hanoi
