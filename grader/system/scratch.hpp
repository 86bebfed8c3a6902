// A run that is killed cannot remove its scratch folders, and they may hold students' work. So each has a marker, and
// is locked for as long as its run lives. A later run removes those that have the marker and no lock.
#pragma once

#include <filesystem>

#include "grader/system/file_source.hpp"

namespace hanoi {

// Locks and marks a new folder, whose name must begin with "hanoi-". The lock lasts as long as the descriptor.
Descriptor hold_scratch(const std::filesystem::path& folder);

// Removes a folder, whatever permissions and nesting a program left in it. Follows no link.
void remove_scratch(const std::filesystem::path& top);

// This user's, in TMPDIR and in /tmp.
void remove_abandoned_scratch();

}  // namespace hanoi
