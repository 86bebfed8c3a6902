#include "grader/platform/xml_text.hpp"

#include <utility>

#include "grader/support/text.hpp"

namespace hanoi {

std::string xml_text(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) lines.push_back(printable(line));
    std::string escaped = join(lines, "\n");
    // U+FFFE and U+FFFF are valid UTF-8, and harmless on a terminal, but illegal in XML.
    for (const auto& [plain, written] : {std::pair{"&", "&amp;"},
                                         {"<", "&lt;"},
                                         {">", "&gt;"},
                                         {"\xEF\xBF\xBE", "\\ufffe"},
                                         {"\xEF\xBF\xBF", "\\uffff"}}) {
        escaped = replace_all(escaped, plain, written);
    }
    return escaped;
}

std::string xml_attribute(std::string_view text) {
    return replace_all(replace_all(xml_text(text), "\"", "&quot;"), "\n", "&#10;");
}

}  // namespace hanoi
