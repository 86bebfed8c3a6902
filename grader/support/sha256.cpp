#include "grader/support/sha256.hpp"

#include <nettle/base16.h>
#include <nettle/sha2.h>

#include <array>

#include "grader/support/byte_source.hpp"

namespace hanoi {
namespace {

class Sha256 {
public:
    Sha256() { sha256_init(&state_); }

    void add(std::string_view bytes) {
        if (!bytes.empty()) sha256_update(&state_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
    }

    std::string finish() {
        std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest;
        sha256_digest(&state_, digest.size(), digest.data());
        std::string digits(2 * digest.size(), '0');
        base16_encode_update(digits.data(), digest.size(), digest.data());
        return digits;
    }

private:
    sha256_ctx state_;
};

}  // namespace

std::string sha256_of(std::string_view bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

std::string sha256_of_file(const std::string& path) {
    FileSource source(path);
    Sha256 hash;
    std::array<char, 1U << 16U> buffer;
    while (const std::size_t count = source.read(buffer)) hash.add({buffer.data(), count});
    return hash.finish();
}

}  // namespace hanoi
