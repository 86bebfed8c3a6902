#include "grader/runner/session_usage.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <optional>

#include "grader/support/text.hpp"
#include "grader/system/file_source.hpp"

namespace hanoi {
namespace {

struct TaskStatus {
    bool running = false;
    std::int64_t parent = 0;
    std::int64_t clock_ticks = 0;  // with those of the children that it has waited for
    std::int64_t threads = 0;
    std::int64_t resident_pages = 0;
};

std::vector<pid_t> numbered_entries(const std::string& folder) {
    std::vector<pid_t> numbers;
    DIR* listing = opendir(folder.c_str());
    if (listing == nullptr) return numbers;
    while (const dirent* entry = readdir(listing)) {
        if (const auto number = parse_integer(entry->d_name)) numbers.push_back(static_cast<pid_t>(*number));
    }
    closedir(listing);
    return numbers;
}

// Empty where the file has gone.
std::string small_file(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 1024> buffer;
    const ssize_t count = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

std::int64_t newest_process() {
    const std::string load = small_file("/proc/loadavg");
    return parse_integer(split(trim(load), ' ').back()).value_or(0);
}

// Nothing where the thread has gone.
std::optional<TaskStatus> read_task_status(const std::string& path) {
    const std::string text = small_file(path);
    // The second field is the program's own name, in brackets, and may hold anything.
    const std::string_view line = text;
    const std::vector<std::string_view> fields = split(trim(line.substr(line.rfind(')') + 1)), ' ');
    if (fields.size() < 22) return {};
    // Numbered as in proc(5).
    const auto field = [&](std::size_t number) { return parse_integer(fields[number - 3]).value_or(0); };
    return TaskStatus{fields[0] == "R", field(4), field(14) + field(15) + field(16) + field(17), field(20), field(24)};
}

std::optional<TaskStatus> read_thread_status(pid_t process, pid_t thread) {
    return read_task_status(fmt::format("/proc/{}/task/{}/stat", process, thread));
}

std::vector<pid_t> threads_of(pid_t process) {
    return numbered_entries(fmt::format("/proc/{}/task", process));
}

}  // namespace

SessionUsage measure_session(pid_t keeper, bool through_bubblewrap, const SessionUsage& earlier) {
    SessionUsage usage{.newest_process = newest_process()};
    const bool none_new =
        usage.newest_process != 0 && usage.newest_process == earlier.newest_process && !earlier.processes.empty();
    for (const pid_t process : none_new ? earlier.processes : numbered_entries("/proc")) {
        if (process == keeper || getsid(process) != keeper) continue;
        auto status = read_task_status(fmt::format("/proc/{}/stat", process));
        if (!status || (through_bubblewrap && status->parent == keeper)) continue;
        // A process whose first thread has ended shows its memory only under the others.
        if (status->resident_pages == 0 && status->threads > 1) {
            const std::vector<pid_t> threads = threads_of(process);
            const auto last = threads.empty() ? std::nullopt : read_thread_status(process, threads.back());
            if (last) status->resident_pages = last->resident_pages;
        }
        usage.processes.push_back(process);
        usage.threads += static_cast<std::uint64_t>(status->threads);
        usage.resident_bytes += static_cast<std::uint64_t>(status->resident_pages * sysconf(_SC_PAGESIZE));
        usage.cpu_seconds += static_cast<double>(status->clock_ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    return usage;
}

bool wants_a_core(const SessionUsage& usage) {
    for (const pid_t process : usage.processes) {
        for (const pid_t thread : threads_of(process)) {
            const auto status = read_thread_status(process, thread);
            if (status && status->running) return true;
        }
    }
    return false;
}

}  // namespace hanoi
