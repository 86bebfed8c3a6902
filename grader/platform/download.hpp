// A class as the instructor holds it, to one Submission an attempt.
#pragma once

#include <string>
#include <vector>

#include "grader/marks/submission.hpp"
#include "grader/system/files.hpp"

namespace hanoi {

// Each path holds a class, or with `single` one student's work. What must be unpacked goes under `scratch`.
// `output_folder` is passed over if it lies inside a path. `task_names` help to tell one student's folder from a
// folder that wraps a class, and `titles`, the assignment's, to find the username in Blackboard's names. Throws
// InputError for a path that cannot be read, never for one student's work.
HandedIn open_class(const std::vector<std::string>& paths, bool single, const ScratchFolder& scratch,
                    const std::filesystem::path& output_folder, const std::vector<std::string>& task_names = {},
                    const std::vector<std::string>& titles = {});

}  // namespace hanoi
