#include "grader/runner/run_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "grader/system/environment.hpp"
#include "grader/system/files.hpp"
#include "grader/system/scratch.hpp"

namespace hanoi {
namespace fs = std::filesystem;
namespace {

// From a range that neither Debian nor systemd gives out, and that a rootless container still maps.
uid_t next_spare_user() {
    constexpr unsigned first = 60'600;
    constexpr unsigned count = 577;
    static std::atomic<unsigned> next = static_cast<unsigned>(getpid()) * 101;
    return first + next++ % count;
}

bool anyone_can_enter(const fs::path& folder) {
    struct stat status{};
    if (stat(folder.c_str(), &status) != 0 || (status.st_mode & S_IXOTH) == 0) return false;
    return !folder.has_relative_path() || anyone_can_enter(folder.parent_path());
}

fs::path run_folder_base() {
    std::error_code error;
    fs::path base = fs::canonical(environment_variable("TMPDIR"), error);
    if (error || (geteuid() == 0 && !anyone_can_enter(base))) return fs::weakly_canonical("/tmp");
    return base;
}

// Calls `visit` with each entry under `folder`, before entering it, until that returns false. Follows no link.
template <typename Visit>
void walk_scratch(const fs::path& folder, Visit visit) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        struct stat status{};
        if (lstat(entry->path().c_str(), &status) == 0 && !visit(entry->path(), status)) return;
    }
}

}  // namespace

RunFolder::RunFolder() {
    std::string name = run_folder_base() / "hanoi-run-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw system_failure("make the scratch folder", name);
    path_ = name;
    held_ = hold_scratch(path_);
    // A root that cannot give files away, as in a namespace with one user, has no other user to become.
    if (const uid_t spare = next_spare_user(); geteuid() == 0 && chown(path_.c_str(), 0, spare) == 0) {
        user_ = spare;
        chmod(path_.c_str(), S_IRWXU | S_IRGRP | S_IXGRP);
    }
    for (const fs::path& folder : {source(), support(), output(), work()}) fs::create_directory(folder);
}

RunFolder::~RunFolder() {
    remove_scratch(path_);
}

void RunFolder::empty_work() const {
    remove_scratch(work());
    fs::create_directory(work());
}

void RunFolder::hand_over() const {
    walk_scratch(path_, [&](const fs::path& path, const struct stat& status) {
        if (S_ISLNK(status.st_mode)) return true;
        if (chmod(path.c_str(), S_IRWXU) != 0 || (user_ && lchown(path.c_str(), *user_, *user_) != 0)) {
            throw system_failure("set the permissions of", path.string());
        }
        return true;
    });
}

void RunFolder::publish() const {
    const auto share = [](const fs::path& path, const struct stat& /*status*/) {
        if (lchown(path.c_str(), geteuid(), getegid()) != 0 || chmod(path.c_str(), 0755) != 0) {
            throw system_failure("set the permissions of", path.string());
        }
        return true;
    };
    walk_scratch(path_, share);
    share(path_, {});
}

const Limit* scratch_limit_passed(const fs::path& folder) {
    std::uint64_t bytes = 0;
    std::uint64_t files = 0;
    const Limit* passed = nullptr;
    walk_scratch(folder, [&](const fs::path& /*path*/, const struct stat& status) {
        bytes += static_cast<std::uint64_t>(status.st_size);
        if (bytes >= scratch_size_limit.value) passed = &scratch_size_limit;
        if (++files > scratch_files_limit.value) passed = &scratch_files_limit;
        return passed == nullptr;
    });
    return passed;
}

}  // namespace hanoi
