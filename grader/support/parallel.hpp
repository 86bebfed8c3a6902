#pragma once

#include <cstddef>
#include <functional>

namespace hanoi {

// The cores that this process may use.
unsigned usable_cores();

// Calls `work` for 0 to count - 1 on up to `jobs` threads. The first exception stops new work, and is thrown here.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

}  // namespace hanoi
