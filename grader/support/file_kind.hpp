#pragma once

#include <string_view>

namespace hanoi {

constexpr std::size_t telling_bytes = 4096;  // enough of a file's start to tell its kind and its encoding
constexpr std::string_view parquet_kind = "a Parquet file";

// Such as "a PDF", going by a file's first bytes. Empty for plain text.
std::string_view kind_of_file(std::string_view start);

}  // namespace hanoi
