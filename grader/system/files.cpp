#include "grader/system/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "grader/support/text.hpp"
#include "grader/system/environment.hpp"
#include "grader/system/scratch.hpp"
#include "grader/system/time_zones.hpp"

namespace hanoi {
namespace fs = std::filesystem;

namespace {

class DiskFiles final : public Files {
    bool has(const std::string& path) const override {
        std::error_code ignored;
        return fs::is_regular_file(path, ignored);
    }

    std::unique_ptr<ByteSource> open(const std::string& path) const override {
        return std::make_unique<FileSource>(path);
    }

    std::unique_ptr<ByteSource> hold(ByteSource& pipe, std::uint64_t most_bytes) const override {
        constexpr std::size_t piece_bytes = 1U << 20U;
        std::string piece = read_up_to(pipe, piece_bytes);
        if (piece.size() < piece_bytes) return source_of(std::move(piece));
        // The file has no name once its folder is gone, so nothing is left behind if the program is killed.
        const Descriptor copy(::open((ScratchFolder().path() / "log").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
        if (!copy) throw system_failure("make", "a temporary copy of the log");
        for (std::uint64_t total = 0; !piece.empty(); piece = read_up_to(pipe, piece_bytes)) {
            total += piece.size();
            if (total > most_bytes) return nullptr;
            write_all(copy.get(), piece, "the temporary copy of the log");
        }
        return open(fmt::format("/proc/self/fd/{}", copy.get()));
    }

    std::optional<TimeZone> time_zone(const std::string& name, const Timestamp& near) const override {
        return system_time_zone(name, near);
    }
};

}  // namespace

const Files& disk() {
    static const DiskFiles files;
    return files;
}

InputError system_failure(std::string_view action, std::string_view object) {
    const std::string reason = std::generic_category().message(errno);
    return InputError{fmt::format("cannot {} {}: {}", action, object, reason)};
}

InputError cannot_open(const fs::path& path) {
    const bool missing = errno == ENOENT;
    std::string message = system_failure("open", path.string()).what();
    if (!missing) return InputError{message};
    std::vector<std::string> neighbours;
    std::error_code ignored;
    for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", ignored), end; entry != end;
         entry.increment(ignored)) {
        neighbours.push_back(entry->path().filename());
    }
    std::ranges::sort(neighbours);
    if (const auto nearest = nearest_name(path.filename().string(), neighbours)) {
        message += suggestion(*nearest, {*nearest});
    }
    return InputError{message};
}

std::string read_file(const fs::path& path, const Limit& most_bytes) {
    return disk().read(path, most_bytes);
}

void write_all(int descriptor, std::string_view content, std::string_view name) {
    while (!content.empty()) {
        const ssize_t count = write(descriptor, content.data(), content.size());
        if (count < 0 && errno != EINTR) throw system_failure("write", name);
        if (count > 0) content.remove_prefix(static_cast<std::size_t>(count));
    }
}

void write_standard_output(std::string_view content) {
    write_all(STDOUT_FILENO, content, "standard output");
}

void write_file(const fs::path& path, std::string_view content) {
    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (error)
        throw InputError(fmt::format("cannot make the folder {}: {}", path.parent_path().string(), error.message()));
    const fs::path draft = path.parent_path() / fmt::format(".draft-{}", gettid());
    Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!file) throw system_failure("write", path.string());
    try {
        write_all(file.get(), content, path.string());
        if (!file.close() || rename(draft.c_str(), path.c_str()) != 0) throw system_failure("write", path.string());
    } catch (const InputError&) {
        unlink(draft.c_str());
        throw;
    }
}

ScratchFolder::ScratchFolder() {
    std::string name = fs::absolute(environment_variable("TMPDIR", "/tmp")) / "hanoi-grader-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw system_failure("make the scratch folder", name);
    path_ = name;
    held_ = hold_scratch(path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace hanoi
