// Where a log's bytes come from: a file, a pipe, a running program or memory all read alike.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hanoi {

struct FileExtent {
    std::uint64_t position = 0;
    std::uint64_t size = 0;
};

class ByteSource {
public:
    virtual ~ByteSource() = default;
    // Waits for at least one byte, and returns 0 only at the end. Throws InputError. A reader may stop before the end.
    virtual std::size_t read(std::span<char> buffer) = 0;

    // Only a source that can be read again has an extent, and only then may the other two be called; read_at from any
    // thread.
    virtual std::optional<FileExtent> extent() const { return std::nullopt; }
    virtual std::size_t read_at(std::uint64_t /*position*/, std::span<char> /*buffer*/) const { return 0; }
    virtual void seek(std::uint64_t /*position*/) {}
};

// The bytes must outlive it.
class MemorySource : public ByteSource {
public:
    explicit MemorySource(std::string_view bytes) : bytes_(bytes) {}
    std::size_t read(std::span<char> buffer) override;
    std::optional<FileExtent> extent() const override { return FileExtent{position_, bytes_.size()}; }
    std::size_t read_at(std::uint64_t position, std::span<char> buffer) const override;
    void seek(std::uint64_t position) override { position_ = position; }

private:
    std::string_view bytes_;
    std::uint64_t position_ = 0;
};

// A source that owns its bytes.
std::unique_ptr<ByteSource> source_of(std::string bytes);
// The next `most` bytes, or all that are left.
std::string read_up_to(ByteSource& source, std::uint64_t most);

}  // namespace hanoi
