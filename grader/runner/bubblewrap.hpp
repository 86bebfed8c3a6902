#pragma once

#include <string>

#include "grader/runner/file_view.hpp"

namespace hanoi {

// The options with which bwrap shows a command `view` and nothing else, each path in its usual place.
std::vector<std::string> bubblewrap_options(const FileView& view, const std::filesystem::path& folder);

}  // namespace hanoi
