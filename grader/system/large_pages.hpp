#pragma once

#include <cstddef>

namespace hanoi {

// Asks the kernel to back a large table with large pages, which makes random reads of it faster.
void ask_for_large_pages(void* memory, std::size_t bytes);

}  // namespace hanoi
