#include "grader/judge/across_sizes.hpp"

#include <fmt/core.h>

namespace hanoi {

void diagnose_across_sizes(std::span<Result> results) {
    Result* smallest = nullptr;
    for (Result& result : results) {
        if (result.fault && (smallest == nullptr || result.n < smallest->n)) smallest = &result;
    }
    if (smallest == nullptr || results.size() < 2) return;
    smallest->diagnosis.push_back(
        {"smallest_failure", fmt::format("n = {} is the smallest size that fails.", *smallest->n)});
}

}  // namespace hanoi
