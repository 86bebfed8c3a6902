#include "grader/support/byte_source.hpp"

#include <algorithm>
#include <array>

namespace hanoi {

std::size_t MemorySource::read(std::span<char> buffer) {
    const std::size_t count = read_at(position_, buffer);
    position_ += count;
    return count;
}

std::size_t MemorySource::read_at(std::uint64_t position, std::span<char> buffer) const {
    return bytes_.copy(buffer.data(), buffer.size(), std::min<std::uint64_t>(position, bytes_.size()));
}

std::unique_ptr<ByteSource> source_of(std::string bytes) {
    struct Owner : MemorySource {
        explicit Owner(std::unique_ptr<std::string> text) : MemorySource(*text), held(std::move(text)) {}
        std::unique_ptr<std::string> held;
    };
    return std::make_unique<Owner>(std::make_unique<std::string>(std::move(bytes)));
}

std::string read_up_to(ByteSource& source, std::uint64_t most) {
    std::string bytes;
    std::array<char, 1U << 16U> buffer;
    for (std::size_t count = 1; count > 0 && bytes.size() < most; bytes.append(buffer.data(), count)) {
        count = source.read(std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), most - bytes.size())));
    }
    return bytes;
}

}  // namespace hanoi
