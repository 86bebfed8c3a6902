// The few fields of a zip's headers that we touch ourselves. libarchive passes names through the locale, and a static
// program may have only the C locale, in which it loses every name that is not ASCII.
#pragma once

#include <cstddef>
#include <string_view>

namespace hanoi {

// Little-endian, like every number in a zip.
inline std::size_t zip_two_bytes(std::string_view bytes, std::size_t place) {
    return static_cast<unsigned char>(bytes[place]) + std::size_t{256} * static_cast<unsigned char>(bytes[place + 1]);
}

struct ZipHeaderLayout {
    std::string_view signature;
    std::size_t flags;        // where the two bytes of flags stand
    std::size_t name_length;  // followed by the extra field's length
    std::size_t name;         // followed by the extra field
};

constexpr ZipHeaderLayout zip_local_header{"PK\3\4", 6, 26, 30};
constexpr ZipHeaderLayout zip_central_header{"PK\1\2", 8, 28, 46};

// Without the comment that a central header may have.
inline std::size_t zip_header_length(std::string_view header, const ZipHeaderLayout& layout) {
    return layout.name + zip_two_bytes(header, layout.name_length) + zip_two_bytes(header, layout.name_length + 2);
}

}  // namespace hanoi
