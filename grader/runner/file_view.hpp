#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

namespace hanoi {

using Paths = std::vector<std::filesystem::path>;

// All that a confined command may see of the machine's files. Every path is absolute.
struct FileView {
    Paths readable;
    Paths writable;
    Paths hidden;  // unreadable even inside a readable folder; without symbolic links
};

// Whether `path` is `folder` or lies in it, by their names alone.
inline bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

}  // namespace hanoi
