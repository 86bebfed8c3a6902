// Where a log's bytes come from: a file, a pipe, a running program or memory all read alike.
#pragma once

#include <cstdint>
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

    // Only a regular file has an extent, and only then may the other two be called; read_at from any thread.
    virtual std::optional<FileExtent> extent() const { return std::nullopt; }
    virtual std::size_t read_at(std::uint64_t /*position*/, std::span<char> /*buffer*/) const { return 0; }
    virtual void seek(std::uint64_t /*position*/) {}
};

class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string_view bytes) : rest_(bytes) {}
    std::size_t read(std::span<char> buffer) override;

private:
    std::string_view rest_;
};

// Owns an open file.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept;
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    // False where the system reports a failure, which may be that of an earlier write.
    bool close();

private:
    int number_ = -1;
};

class FileSource final : public ByteSource {
public:
    // "-" is standard input. Throws InputError, which suggests a file of a similar name.
    explicit FileSource(const std::string& path);
    std::size_t read(std::span<char> buffer) override;
    std::optional<FileExtent> extent() const override;
    std::size_t read_at(std::uint64_t position, std::span<char> buffer) const override;
    void seek(std::uint64_t position) override;

private:
    std::string path_;
    Descriptor file_;
};

}  // namespace hanoi
