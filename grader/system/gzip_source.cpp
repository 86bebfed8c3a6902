#include "grader/system/gzip_source.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <new>

#include "grader/support/support.hpp"

namespace hanoi {
namespace {

constexpr std::string_view gzip_mark = "\x1F\x8B";

// A source with the bytes put back that were read to tell its kind.
class PeekedSource final : public ByteSource {
public:
    explicit PeekedSource(ByteSource& source) : source_(source) {
        const std::optional<FileExtent> before = source.extent();
        start_ = read_up_to(source, gzip_mark.size());
        is_gzip_ = start_ == gzip_mark;
        if (!before) return;
        source.seek(before->position);
        start_.clear();
    }

    bool is_gzip() const { return is_gzip_; }

    std::size_t read(std::span<char> buffer) override {
        if (start_.empty()) return source_.read(buffer);
        const std::size_t count = start_.copy(buffer.data(), buffer.size());
        start_.erase(0, count);
        return count;
    }
    std::optional<FileExtent> extent() const override { return source_.extent(); }
    std::size_t read_at(std::uint64_t position, std::span<char> buffer) const override {
        return source_.read_at(position, buffer);
    }
    void seek(std::uint64_t position) override { source_.seek(position); }

private:
    ByteSource& source_;
    std::string start_;
    bool is_gzip_ = false;
};

class GzipSource final : public ByteSource {
public:
    GzipSource(std::unique_ptr<ByteSource> packed, std::string file)
        : packed_(std::move(packed)), file_(std::move(file)) {
        constexpr int with_gzip_header = 16;
        if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
    }
    GzipSource(const GzipSource&) = delete;
    GzipSource& operator=(const GzipSource&) = delete;
    ~GzipSource() override { inflateEnd(&stream_); }

    std::size_t read(std::span<char> buffer) override {
        const auto room = static_cast<uInt>(std::min<std::size_t>(buffer.size(), 1U << 30U));
        stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream_.avail_out = room;
        while (stream_.avail_out == room && room > 0) {
            // Files that were joined hold several members, and zeros may pad the last.
            if (between_members_ && !skip_padding()) return 0;
            const int status = inflate(&stream_, Z_NO_FLUSH);
            between_members_ = status == Z_STREAM_END;
            if (between_members_) {
                inflateReset(&stream_);
            } else if (status == Z_BUF_ERROR) {
                if (!refill()) throw InputError(file_ + " is a gzip file that breaks off; fetch or pack it again");
            } else if (status != Z_OK) {
                throw InputError(file_ + " is a damaged gzip file; fetch or pack it again");
            }
        }
        return room - stream_.avail_out;
    }

private:
    bool refill() {
        stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
        stream_.avail_in = static_cast<uInt>(packed_->read(input_));
        return stream_.avail_in > 0;
    }

    // False at the file's end.
    bool skip_padding() {
        for (; stream_.avail_in > 0 || refill(); ++stream_.next_in, --stream_.avail_in) {
            if (*stream_.next_in != 0) return true;
        }
        return false;
    }

    std::unique_ptr<ByteSource> packed_;
    std::string file_;
    z_stream stream_{};
    std::array<char, 1U << 16U> input_{};
    bool between_members_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> unpacked_if_gzip(ByteSource& source, const std::string& file) {
    auto peeked = std::make_unique<PeekedSource>(source);
    if (!peeked->is_gzip()) return peeked;
    return std::make_unique<GzipSource>(std::move(peeked), file);
}

}  // namespace hanoi
