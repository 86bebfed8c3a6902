// SHA-256, as 64 hexadecimal digits.
#pragma once

#include <string>
#include <string_view>

namespace hanoi {

std::string sha256_of(std::string_view bytes);
// Throws InputError where the file cannot be read.
std::string sha256_of_file(const std::string& path);

// Differs between any two builds of this program that differ in a byte of code or data.
std::string build_hash();

}  // namespace hanoi
