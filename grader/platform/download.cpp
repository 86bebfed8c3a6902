#include "grader/platform/download.hpp"

#include <algorithm>

namespace hanoi {
namespace fs = std::filesystem;
namespace {

Submission submission_at(const fs::path& path) {
    if (!fs::is_directory(path)) return {.id = path.stem(), .files = {{path.filename(), path, fs::file_size(path)}}};
    Submission submission{.id = fs::canonical(path).filename()};
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
        if (entry.is_symlink() || !entry.is_regular_file()) continue;
        submission.files.push_back({entry.path().lexically_relative(path), entry.path(), entry.file_size()});
    }
    std::ranges::sort(submission.files, {}, &SubmittedFile::name);
    return submission;
}

}  // namespace

HandedIn open_class(const std::vector<std::string>& paths, bool single, const ScratchFolder& /*scratch*/,
                    const fs::path& /*output_folder*/) {
    HandedIn handed_in;
    for (const std::string& path : paths) {
        if (!fs::exists(path)) throw cannot_open(path);
        if (single) {
            handed_in.attempts.push_back(submission_at(path));
            continue;
        }
        for (const auto& entry : fs::directory_iterator(path)) handed_in.attempts.push_back(submission_at(entry));
    }
    return handed_in;
}

}  // namespace hanoi
