#pragma once

#include "grader/runner/file_view.hpp"
#include "grader/system/file_source.hpp"

namespace hanoi {

// A Landlock ruleset that allows `view`, a few harmless devices and nothing else. Throws InputError.
Descriptor make_landlock_ruleset(const FileView& view);

// Binds this process and its children for good. Safe between fork and exec.
bool enforce_landlock_ruleset(int ruleset);

}  // namespace hanoi
