#include "grader/system/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "grader/system/environment.hpp"

namespace hanoi {
namespace fs = std::filesystem;
namespace {

constexpr const char* scratch_marker = ".hanoi-grader-scratch";

Descriptor open_real_folder(const fs::path& folder) {
    return Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void remove_if_abandoned(const fs::path& folder) {
    const Descriptor held = open_real_folder(folder);
    struct stat status{};
    const bool ours = held && fstat(held.get(), &status) == 0 && status.st_uid == geteuid() &&
                      faccessat(held.get(), scratch_marker, F_OK, 0) == 0;
    if (ours && flock(held.get(), LOCK_EX | LOCK_NB) == 0) remove_scratch(folder);
}

}  // namespace

Descriptor hold_scratch(const fs::path& folder) {
    Descriptor held = open_real_folder(folder);
    // The marker comes second, so no other run sees it unlocked. On a disk without locks there is none.
    if (held && flock(held.get(), LOCK_EX | LOCK_NB) == 0) mkdirat(held.get(), scratch_marker, S_IRWXU);
    return held;
}

// Folders are moved up to the top before they are entered, so that no nesting is too deep for a path.
void remove_scratch(const fs::path& top) {
    std::error_code error;
    std::vector<fs::path> waiting{top};
    while (!waiting.empty()) {
        const fs::path folder = std::move(waiting.back());
        waiting.pop_back();
        std::vector<fs::path> inner;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            if (fs::is_directory(entry->symlink_status(error))) inner.push_back(entry->path());
        }
        for (const fs::path& path : inner) {
            chmod(path.c_str(), S_IRWXU);
            std::string place = top / "XXXXXX";
            if (mkdtemp(place.data()) != nullptr && rename(path.c_str(), place.c_str()) == 0)
                waiting.emplace_back(place);
        }
    }
    fs::remove_all(top, error);
}

void remove_abandoned_scratch() {
    for (const std::string& base : std::set<std::string>{"/tmp", environment_variable("TMPDIR", "/tmp")}) {
        std::error_code error;
        for (fs::directory_iterator entry(base, error), end; !error && entry != end; entry.increment(error)) {
            if (entry->path().filename().string().starts_with("hanoi-")) remove_if_abandoned(entry->path());
        }
    }
}

}  // namespace hanoi
