#include "grader/support/text_window.hpp"

#include <algorithm>
#include <cstring>

#include "grader/support/file_kind.hpp"

namespace hanoi {

constexpr std::size_t least_read_bytes = 1U << 16U;

TextWindow::TextWindow(ByteSource& source, std::size_t first_bytes, Charset code_page) : source_(&source) {
    extend_to(first_bytes);
    const std::string_view start = text().substr(0, telling_bytes);
    kind_ = kind_of_file(start);
    const Encoding encoding = encoding_of(start, code_page);
    drop(encoding.mark_bytes);
    charset_ = encoding.charset;
    if (charset_ == Charset::utf8) return;
    undecoded_ = text();
    end_ = begin_;
    decode();
}

std::size_t TextWindow::read(std::span<char> buffer) {
    extend_to(1);
    const std::size_t count = text().copy(buffer.data(), buffer.size());
    drop(count);
    return count;
}

void TextWindow::make_room(std::size_t bytes) {
    if (end_ + bytes <= capacity_) return;
    const std::size_t held = end_ - begin_;
    if (held + bytes <= capacity_) {
        std::memmove(buffer_.get(), buffer_.get() + begin_, held);
    } else {
        capacity_ = std::max(held + bytes, capacity_ + capacity_ / 2);
        auto larger = std::make_unique_for_overwrite<char[]>(capacity_ + slack);
        if (held > 0) std::memcpy(larger.get(), buffer_.get() + begin_, held);
        buffer_ = std::move(larger);
    }
    begin_ = 0;
    end_ = held;
}

void TextWindow::read_plain(std::size_t bytes) {
    make_room(bytes);
    const std::size_t count = source_->read({buffer_.get() + end_, bytes});
    end_ += count;
    complete_ = count == 0;
}

void TextWindow::read_wide() {
    const std::size_t held = undecoded_.size();
    undecoded_.resize(held + least_read_bytes);
    undecoded_.resize(held + source_->read(std::span(undecoded_).subspan(held)));
    complete_ = undecoded_.size() == held;
    decode();
}

void TextWindow::decode() {
    std::string decoded;
    undecoded_.erase(0, append_decoded(decoded, undecoded_, charset_));
    make_room(decoded.size());
    end_ += decoded.copy(buffer_.get() + end_, decoded.size());
}

std::optional<FileExtent> TextWindow::file_extent(std::size_t offset) const {
    std::optional<FileExtent> extent = charset_ == Charset::utf8 && !complete_ ? source_->extent() : std::nullopt;
    if (extent) extent->position -= text().size() - offset;
    return extent;
}

void TextWindow::restart_at(std::uint64_t position) {
    source_->seek(position);
    begin_ = end_ = 0;
}

void TextWindow::extend_to(std::size_t bytes) {
    while (!complete_ && end_ - begin_ < bytes) {
        if (charset_ == Charset::utf8) {
            // A small file never needs more room than its first read made.
            const std::size_t wanted = std::max(bytes - (end_ - begin_), least_read_bytes);
            const std::size_t room = capacity_ - end_;
            read_plain(room > 0 ? std::min(room, wanted) : wanted);
        } else {
            read_wide();
        }
    }
    std::memset(buffer_.get() + end_, 0, slack);
}

}  // namespace hanoi
