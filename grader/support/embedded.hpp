// The files built into the program: everything under specs/ and under any grader/*/assets/.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hanoi {

struct EmbeddedFile {
    std::string_view path;  // from the top of the project
    std::string_view content;
};

// Sorted by path.
std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded_file(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) return file.content;
    }
    throw std::logic_error("not built in: " + std::string(path));
}

}  // namespace hanoi
