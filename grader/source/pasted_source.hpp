// A program that is handed in as text: typed into a platform, or saved by Notepad as hanoi.py.txt.
#pragma once

#include "grader/source/student_sources.hpp"

namespace hanoi {

// The student's only .txt file, under its language's ending, where it parses without an error and has a function that
// calls itself. Else nothing: the file is then a log. For a student who handed in no other source.
StudentSources pasted_source(const std::vector<SubmittedFile>& files, const std::vector<Language>& languages,
                             const Files& storage);

}  // namespace hanoi
