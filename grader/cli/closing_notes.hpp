// What `grade` tells the instructor on standard error when it ends. Each note is a line of its own.
#pragma once

#include "grader/batch/batch.hpp"
#include "grader/batch/changes.hpp"

namespace hanoi {

using Notes = std::vector<std::string>;

// Where the assignment's or the adjust file's deadlines could not do what was meant.
Notes deadline_notes(const ClassResults& results, const Adjustments& adjustments);
Notes reuse_notes(const ReuseCounts& counts);
Notes change_notes(const EarlierResults& earlier, const ClassResults& results, const std::vector<MarkChange>& changes,
                   const std::string& changes_file);
Notes review_notes(const ClassResults& results, const std::string& review_file, const Adjustments& adjustments);

// "ada, bo and 3 more"
std::string some_students(const std::vector<std::string>& ids);

}  // namespace hanoi
