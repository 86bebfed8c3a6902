#pragma once

#include <map>
#include <optional>
#include <string>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// How a log's disk numbers relate to sizes.
struct DiskNumbering {
    enum class Kind { none, constant, from_smallest, from_largest };
    Kind kind = Kind::none;
    std::uint64_t first = 1;  // the lowest number, or the constant one

    // LoggedMove::disk for this number. Nothing where it contradicts the numbering.
    std::optional<DiskSize> size_of(std::uint64_t number, DiskSize largest_size) const;
    // For `read_as`; empty where the numbers are no disks.
    std::string description() const;
};

// From how often each number stands: in any long walk the smallest disk is the one that moves most.
DiskNumbering infer_disk_numbering(const std::map<std::uint64_t, std::uint64_t>& uses, const Puzzle& puzzle);

}  // namespace hanoi
