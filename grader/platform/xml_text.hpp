#pragma once

#include <string>
#include <string_view>

namespace hanoi {

// Any bytes as the body of an element: line ends stay, and what XML 1.0 cannot hold is spelt out.
std::string xml_text(std::string_view text);
// The same for a value in double quotes.
std::string xml_attribute(std::string_view text);

}  // namespace hanoi
