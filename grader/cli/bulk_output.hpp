#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace hanoi {

// Standard output for gigabytes, where the kernel's work is all that is left to save. A file gets its space ahead and
// whole aligned pieces; a pipe is lent the pages of text that recurs. A failed write throws InputError, and a closed
// pipe ends the program quietly.
class BulkOutput {
public:
    // At least `least_bytes` will be written.
    explicit BulkOutput(std::uint64_t least_bytes);
    BulkOutput(const BulkOutput&) = delete;
    BulkOutput& operator=(const BulkOutput&) = delete;
    ~BulkOutput();

    // Text that `recurs` is the same whenever it comes from the same address.
    void write(std::string_view text, bool recurs);
    void finish();

private:
    void write_aligned(std::string_view text);
    // Returns what the pipe would not take in this way.
    std::string_view lend_to_pipe(std::string_view text);

    bool to_pipe_ = false;
    std::string waiting_;
    // Copies in pages of their own, which nothing writes to again: a reader may get to them after this program ends.
    std::map<const char*, std::string_view> lent_;
};

}  // namespace hanoi
