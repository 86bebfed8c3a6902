// What each part of a source file is, so that a page can colour it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "grader/spec/languages.hpp"

namespace hanoi {

enum class SourceRole : std::uint8_t { plain, keyword, string, comment, constant, function, type };

// One role for each byte of `text`. All are plain where `language` is null or has no grammar, or the text is past a
// limit of the parser.
std::vector<SourceRole> source_roles(std::string_view text, const Language* language);

}  // namespace hanoi
