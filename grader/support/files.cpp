#include "grader/support/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include "grader/support/byte_source.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace fs = std::filesystem;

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
    FileSource source(path);
    std::string content;
    std::array<char, 1U << 16U> buffer;
    while (const std::size_t count = source.read(buffer)) {
        content.append(buffer.data(), count);
        if (content.size() > most_bytes.value) {
            throw InputError(fmt::format("{}: the file is {}", path.string(), past_limit(most_bytes)));
        }
    }
    return content;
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
    const char* base = std::getenv("TMPDIR");
    std::string name = fs::absolute(base != nullptr && *base != 0 ? base : "/tmp") / "hanoi-grader-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw system_failure("make the scratch folder", name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace hanoi
