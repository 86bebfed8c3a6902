#pragma once

#include <string>
#include <string_view>

namespace hanoi {

// Any bytes as one line of GitHub's Markdown that shows them as they are, in a table's cell too.
std::string markdown_text(std::string_view text);

}  // namespace hanoi
