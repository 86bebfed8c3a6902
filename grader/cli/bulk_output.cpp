#include "grader/cli/bulk_output.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "grader/system/files.hpp"

namespace hanoi {
namespace {

constexpr std::size_t aligned_piece_bytes = 64U << 10U;
constexpr int roomy_pipe_bytes = 1 << 20;
constexpr std::uint64_t most_reserved_bytes = 1U << 30U;

iovec io_vector(std::string_view text) {
    return {const_cast<char*>(text.data()), text.size()};
}

}  // namespace

// The calls here only save time, so where one fails the plain way is taken, and that reports any real fault.
BulkOutput::BulkOutput(std::uint64_t least_bytes) {
    // The parent may have set the signal to be ignored.
    std::signal(SIGPIPE, SIG_DFL);
    if (least_bytes < aligned_piece_bytes) return;
    to_pipe_ = fcntl(STDOUT_FILENO, F_GETPIPE_SZ) > 0;
    if (to_pipe_) {
        fcntl(STDOUT_FILENO, F_SETPIPE_SZ, roomy_pipe_bytes);
    } else if (least_bytes <= most_reserved_bytes) {
        fallocate(STDOUT_FILENO, FALLOC_FL_KEEP_SIZE, lseek(STDOUT_FILENO, 0, SEEK_CUR),
                  static_cast<off_t>(least_bytes));
    }
}

BulkOutput::~BulkOutput() {
    for (const auto& [address, copy] : lent_) munmap(const_cast<char*>(copy.data()), copy.size());
}

void BulkOutput::write(std::string_view text, bool recurs) {
    if (to_pipe_) {
        write_standard_output(recurs ? lend_to_pipe(text) : text);
    } else {
        write_aligned(text);
    }
}

void BulkOutput::finish() {
    write_standard_output(waiting_);
    waiting_.clear();
}

void BulkOutput::write_aligned(std::string_view text) {
    const std::size_t due = (waiting_.size() + text.size()) / aligned_piece_bytes * aligned_piece_bytes;
    if (due > 0) {
        const std::string_view head = text.substr(0, due - waiting_.size());
        const std::array pieces{io_vector(waiting_), io_vector(head)};
        const auto written = static_cast<std::size_t>(std::max<ssize_t>(writev(STDOUT_FILENO, pieces.data(), 2), 0));
        const std::size_t of_waiting = std::min(written, waiting_.size());
        waiting_.erase(0, of_waiting);
        finish();
        write_standard_output(head.substr(written - of_waiting));
        text.remove_prefix(head.size());
    }
    waiting_ += text;
}

std::string_view BulkOutput::lend_to_pipe(std::string_view text) {
    auto found = lent_.find(text.data());
    if (found == lent_.end()) {
        void* pages =
            mmap(nullptr, text.size(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
        if (pages == MAP_FAILED) return text;
        std::ranges::copy(text, static_cast<char*>(pages));
        found = lent_.emplace(text.data(), std::string_view(static_cast<char*>(pages), text.size())).first;
    }
    std::string_view rest = found->second;
    while (!rest.empty()) {
        const iovec piece = io_vector(rest);
        const ssize_t taken = vmsplice(STDOUT_FILENO, &piece, 1, 0);
        if (taken <= 0) break;
        rest.remove_prefix(static_cast<std::size_t>(taken));
    }
    return rest;
}

}  // namespace hanoi
