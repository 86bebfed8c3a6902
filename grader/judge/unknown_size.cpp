#include "grader/judge/unknown_size.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>

#include "grader/support/files.hpp"

namespace hanoi {
namespace {

constexpr Limit spool_limit{"piped log without -n", 1024U << 20U, "bytes"};
// Enough for a log that touches more disks than any could solve.
constexpr int large_n = 64;

// A source that can be read again from its start.
class Rereadable {
public:
    explicit Rereadable(ByteSource& source) : source_(&source) {
        if (const auto extent = source.extent()) {
            start_ = extent->position;
            return;
        }
        std::vector<char> buffer(1U << 16U);
        std::uint64_t total = 0;
        while (const std::size_t count = source.read(buffer)) {
            total += count;
            if (total > spool_limit.value) throw InputError("the log is " + past_limit(spool_limit) + "; pass -n");
            held_.append(buffer.data(), count);
            if (held_.size() >= 1U << 20U) spill();
        }
        if (!spool_) return;
        spill();
        source_ = &spooled_.emplace(fmt::format("/proc/self/fd/{}", spool_.get()));
    }

    ByteSource& from_start() {
        if (!source_->extent()) return memory_.emplace(held_);
        source_->seek(start_);
        return *source_;
    }

private:
    void spill() {
        if (!spool_) {
            // The file has no name once its folder is gone, so nothing is left behind if the program is killed.
            const ScratchFolder folder;
            spool_ = Descriptor(open((folder.path() / "log").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
            if (!spool_) throw system_failure("make a temporary file in", folder.path().string());
        }
        write_all(spool_.get(), held_, "the temporary copy of the log");
        held_.clear();
    }

    ByteSource* source_;
    std::uint64_t start_ = 0;
    std::string held_;
    Descriptor spool_;
    std::optional<FileSource> spooled_;
    std::optional<MemorySource> memory_;
};

std::optional<Puzzle> puzzle_if_valid(const Spec& spec, int n) {
    try {
        return make_puzzle(spec, n);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Puzzle large_puzzle(const Spec& spec) {
    for (int n = large_n; n > 1; --n) {
        if (auto puzzle = puzzle_if_valid(spec, n)) return std::move(*puzzle);
    }
    return make_puzzle(spec, 1);
}

// The smallest puzzle that has the disks touched. A move from a rod that starts empty touches none.
int size_from_disks(const Spec& spec, const Puzzle& large, const std::vector<std::size_t>& touched) {
    std::size_t disks = 0;
    for (std::size_t rod = 0; rod < touched.size(); ++rod) disks += large.start[rod].empty() ? 0 : touched[rod];
    for (int n = 1; n < large.n; ++n) {
        const auto puzzle = puzzle_if_valid(spec, n);
        if (puzzle && all_disks(puzzle->start).size() >= disks) return n;
    }
    return large.n;
}

// "9 disks" is n = 3 for a puzzle of 3n disks, unless the moves touch more than that has.
int size_from_header(const Spec& spec, int header, int touched_size) {
    const auto smaller = puzzle_if_valid(spec, touched_size);
    return smaller && static_cast<int>(all_disks(smaller->start).size()) == header ? touched_size : header;
}

}  // namespace

Result unreadable_result(const std::string& spec, const std::string& file, const std::string& reason) {
    Result result{.file = file, .spec = spec, .verdict = Verdict::unreadable};
    result.flag_for_review(reason);
    return result;
}

std::vector<Result> judge_log_of_unknown_size(ByteSource& source, const Casebook& book, const JudgeRequest& request) {
    const Puzzle large = large_puzzle(book.spec());
    Rereadable log(source);
    const std::vector<SizeEvidence> runs = find_sizes(log.from_start(), read_options(book.options()), large);
    std::vector<int> sizes;
    for (const SizeEvidence& run : runs) {
        const int touched = size_from_disks(book.spec(), large, run.disks_touched);
        const int n = run.header ? size_from_header(book.spec(), *run.header, touched) : touched;
        sizes.push_back(puzzle_if_valid(book.spec(), n) ? n : touched);
    }
    if (sizes.empty()) sizes.push_back(size_from_disks(book.spec(), large, {}));
    std::vector<Result> results = judge_log(log.from_start(), book, sizes, request);
    for (std::size_t run = 0; run < results.size(); ++run) {
        Result& result = results[run];
        if (runs.empty()) {
            result = {.file = result.file,
                      .spec = result.spec,
                      .verdict = result.verdict == Verdict::unreadable ? result.verdict : Verdict::no_moves,
                      .warnings = result.warnings,
                      .needs_review = result.needs_review,
                      .review_reasons = result.review_reasons};
            continue;
        }
        const std::string assumed =
            fmt::format("n = {} is assumed from {}; pass -n to be sure", sizes[run],
                        runs[run].header ? "the log's header" : "the disks that the moves touch");
        if (result.verdict == Verdict::solved) {
            result.flag_for_review(assumed);
        } else {
            result.warnings.push_back(assumed);
        }
    }
    return results;
}

}  // namespace hanoi
