#include "grader/system/sha256.hpp"

#include <link.h>
#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

#include <array>

#include "grader/system/file_source.hpp"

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
#if NETTLE_VERSION_MAJOR >= 4
        sha256_digest(&state_, digest.data());
#else
        sha256_digest(&state_, digest.size(), digest.data());
#endif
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

// The program's notes hold the build id, which the linker computes from all that it links.
std::string build_hash() {
    const auto add_notes = [](dl_phdr_info* program, std::size_t /*size*/, void* hash) {
        for (const auto& part : std::span(program->dlpi_phdr, program->dlpi_phnum)) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
            const auto* start = reinterpret_cast<const char*>(program->dlpi_addr + part.p_vaddr);
            if (part.p_type == PT_NOTE) static_cast<Sha256*>(hash)->add({start, part.p_memsz});
        }
        return 1;  // the program comes first, and its shared libraries are left out
    };
    Sha256 hash;
    dl_iterate_phdr(add_notes, &hash);
    return hash.finish();
}

}  // namespace hanoi
