#include "grader/system/staged_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <optional>
#include <utility>

#include "grader/support/text.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

constexpr std::string_view draft_folder = ".hanoi-grader-draft";

std::string draft_of(const std::string& name) {
    return fmt::format("{}/{}", draft_folder, name);
}

std::string folder_part(const std::string& name) {
    const std::size_t slash = name.rfind('/');
    return slash == std::string::npos ? "" : name.substr(0, slash);
}

bool stays_inside(const std::string& name) {
    return name.find('\0') == std::string::npos && std::ranges::none_of(split(name, '/'), [](std::string_view part) {
               return part.empty() || part == "." || part == "..";
           });
}

// Of a link itself, not of what it points to.
std::optional<struct stat> entry_status(const Descriptor& folder, const std::string& name) {
    struct stat status{};
    if (fstatat(folder.get(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) return std::nullopt;
    return status;
}

bool holds_exactly(const Descriptor& folder, const std::string& name, std::string_view content) {
    const auto status = entry_status(folder, name);
    if (!status || !S_ISREG(status->st_mode) || std::cmp_not_equal(status->st_size, content.size())) return false;
    const Descriptor file(openat(folder.get(), name.c_str(), O_RDONLY | O_CLOEXEC));
    std::string found(content.size(), '\0');
    return file && std::cmp_equal(read(file.get(), found.data(), found.size()), found.size()) && found == content;
}

// A limit on the size of files should fail the write, not end the program. Unlike ignoring the signal, a handler is
// not passed on to other programs.
void survive_file_size_limit() {
    std::signal(SIGXFSZ, [](int) {});
}

}  // namespace

StagedFolder::StagedFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code error;
    made_here_ = std::filesystem::create_directories(folder_, error);
    if (error) throw InputError(fmt::format("cannot make the folder {}: {}", folder_.string(), error.message()));
    held_ = Descriptor(open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!held_ || access(folder_.c_str(), W_OK) != 0) throw system_failure("write into", folder_.string());
    // Any other failure is a network disk that has no locks, which is no reason to stop.
    if (flock(held_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw InputError(fmt::format("another run is writing into {}; wait until it ends", folder_.string()));
    }
    std::filesystem::remove_all(folder_ / draft_folder, error);
    survive_file_size_limit();
}

StagedFolder::~StagedFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_ / draft_folder, ignored);
    if (made_here_) rmdir(folder_.c_str());  // fails unless it is still empty
}

bool StagedFolder::prepare_folder(const std::string& name) {
    if (!stays_inside(name)) throw std::logic_error("not a name inside the folder: " + name);
    const std::string folder = folder_part(name);
    const std::scoped_lock lock(lock_);
    if (const auto known = folder_exists_.find(folder); known != folder_exists_.end()) return known->second;
    bool exists = folder.empty();
    if (!folder.empty() && prepare_folder(folder)) {
        const auto status = entry_status(held_, folder);
        exists = status.has_value();
        if (!exists) {
            to_move_.push_back(folder);
        } else if (!S_ISDIR(status->st_mode)) {
            throw InputError(
                fmt::format("cannot write into {}: it is a file or a link, not a folder", (folder_ / folder).string()));
        } else if (access((folder_ / folder).c_str(), W_OK) != 0) {
            throw system_failure("write into", (folder_ / folder).string());
        }
    }
    if (mkdirat(held_.get(), draft_of(folder).c_str(), 0777) != 0) {
        throw system_failure("write into", (folder_ / folder).string());
    }
    return folder_exists_[folder] = exists;
}

Descriptor StagedFolder::create_draft(const std::string& name, bool folder_exists) {
    if (folder_exists) {
        if (const auto status = entry_status(held_, name); status && S_ISDIR(status->st_mode)) {
            throw InputError(fmt::format("cannot write {}: a folder has that name", (folder_ / name).string()));
        }
        const std::scoped_lock lock(lock_);
        to_move_.push_back(name);
    }
    Descriptor file(openat(held_.get(), draft_of(name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file) throw system_failure("write", (folder_ / name).string());
    return file;
}

Descriptor StagedFolder::create(const std::string& name) {
    return create_draft(name, prepare_folder(name));
}

void StagedFolder::write(const std::string& name, std::string_view content) {
    const bool folder_exists = prepare_folder(name);
    if (folder_exists && holds_exactly(held_, name, content)) return;
    Descriptor file = create_draft(name, folder_exists);
    const std::string shown = folder_ / name;
    write_all(file.get(), content, shown);
    if (!file.close()) throw system_failure("write", shown);
}

bool StagedFolder::remove(const std::string& name) {
    if (!stays_inside(name)) return false;
    for (std::string folder = folder_part(name); !folder.empty(); folder = folder_part(folder)) {
        const auto status = entry_status(held_, folder);
        if (!status || !S_ISDIR(status->st_mode)) return false;
    }
    if (const auto status = entry_status(held_, name); !status || !S_ISREG(status->st_mode)) return false;
    to_remove_.push_back(name);
    return true;
}

void StagedFolder::commit(const std::string& first) {
    std::ranges::stable_partition(to_move_, [&](const std::string& name) { return name == first; });
    // Removals come first: on a disk that ignores case, an old name and a new one may be the same file.
    for (const std::string& name : to_remove_) {
        if (unlinkat(held_.get(), name.c_str(), 0) != 0) throw system_failure("remove", (folder_ / name).string());
    }
    for (const std::string& name : to_move_) {
        if (renameat(held_.get(), draft_of(name).c_str(), held_.get(), name.c_str()) != 0) {
            throw system_failure("write", (folder_ / name).string());
        }
    }
    for (const std::string& name : to_remove_) {
        std::string folder = folder_part(name);
        while (!folder.empty() && unlinkat(held_.get(), folder.c_str(), AT_REMOVEDIR) == 0)
            folder = folder_part(folder);
    }
}

}  // namespace hanoi
