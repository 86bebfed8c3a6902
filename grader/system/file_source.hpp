#pragma once

#include <string>

#include "grader/support/byte_source.hpp"

namespace hanoi {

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
