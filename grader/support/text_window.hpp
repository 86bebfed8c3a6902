#pragma once

#include <memory>
#include <optional>
#include <string>

#include "grader/support/byte_source.hpp"
#include "grader/support/encoding.hpp"

namespace hanoi {

// The part of a stream that is in memory. It is UTF-8, whatever the stream's encoding.
class TextWindow final : public ByteSource {
public:
    // This many bytes past the text's end may be read, so that a line can be loaded a vector at a time.
    static constexpr std::size_t slack = 128;

    // Waits for `first_bytes`, and tells the encoding by what has come. For `code_page`, see encoding_of().
    TextWindow(ByteSource& source, std::size_t first_bytes, Charset code_page);

    // Takes bytes from the start of text(), and waits for more only where it is empty.
    std::size_t read(std::span<char> buffer) override;

    std::string_view text() const { return {buffer_.get() + begin_, end_ - begin_}; }
    // Nothing follows text().
    bool complete() const { return complete_; }
    // See kind_of_file().
    std::string_view kind() const { return kind_; }

    // Reads until text() is at least this long, or complete. Views of the text lapse.
    void extend_to(std::size_t bytes);
    void drop(std::size_t bytes) { begin_ += bytes; }
    // Ends the text here. Only one that is complete can be made shorter.
    void truncate(std::size_t bytes) { end_ = begin_ + bytes; }

    // Where the place `offset` of the text lies in its file, if the source is a file whose bytes need no decoding.
    std::optional<FileExtent> file_extent(std::size_t offset) const;
    const ByteSource& source() const { return *source_; }
    // Empties the window, and goes on from this position in such a file.
    void restart_at(std::uint64_t position);

private:
    void make_room(std::size_t bytes);
    void read_plain(std::size_t bytes);
    void read_wide();
    void decode();

    ByteSource* source_;
    std::unique_ptr<char[]> buffer_;
    std::size_t capacity_ = 0;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    bool complete_ = false;
    Charset charset_ = Charset::utf8;
    std::string undecoded_;
    std::string_view kind_;
};

}  // namespace hanoi
