// A student's source as coloured HTML, line by line.
#pragma once

#include <map>

#include "grader/report/html.hpp"
#include "grader/report/student_view.hpp"

namespace hanoi {

// Each file is coloured once, and stands whole only once in a page. A case has a few of its lines, and assets/code.js
// puts the whole file in their place.
class Listings {
public:
    explicit Listings(const std::vector<ShownSource>& sources);

    // That line, with the class `mark`, and `around` lines on each side. Nothing where the file is not shown.
    void write_excerpt(Html& html, const ShownLine& at, std::string_view mark, std::size_t around) const;
    // A card with every file; nothing where there is none.
    void write_files(Html& html) const;

private:
    std::map<std::string, std::vector<std::string>> lines_by_file_;
};

}  // namespace hanoi
