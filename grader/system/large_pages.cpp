#include "grader/system/large_pages.hpp"

#include <sys/mman.h>

#include <memory>

namespace hanoi {

void ask_for_large_pages(void* memory, std::size_t bytes) {
    constexpr std::size_t large_page = 2U << 20U;
    if (bytes >= 2 * large_page && std::align(large_page, large_page, memory, bytes) != nullptr) {
        madvise(memory, bytes / large_page * large_page, MADV_HUGEPAGE);
    }
}

}  // namespace hanoi
