#pragma once

#include <string>

#include "grader/support/byte_source.hpp"
#include "grader/support/encoding.hpp"

namespace hanoi {

// A data set's bytes, without a byte-order mark and with UTF-16 and UTF-32 turned into UTF-8. It never waits for more
// than its caller needs, because the writer of a pipe may be waiting for an answer.
class DataText final : public ByteSource {
public:
    // Throws InputError where the file is not text.
    DataText(ByteSource& source, const std::string& file);

    std::size_t read(std::span<char> buffer) override;

    // These look ahead, before the first read(). Blank lines do not count, and a very long line is cut short.
    char first_letter();
    std::string line_ahead(std::size_t index);

private:
    bool extend();

    ByteSource& source_;
    Charset charset_ = Charset::utf8;
    std::string undecoded_;
    std::string text_;
    std::size_t place_ = 0;
};

}  // namespace hanoi
