#include "grader/judge/moves_hash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace hanoi {
namespace {

constexpr std::uint64_t fnv_prime = 0x100000001b3;

// An odd number for each two moves of a stretch.
constexpr auto pair_weights = [] {
    std::array<std::uint64_t, 32> weights{};
    std::uint64_t state = 1;
    for (std::uint64_t& weight : weights) weight = state = (state ^ state >> 29U) * 0x9E3779B97F4A7C15 | 1U;
    return weights;
}();

std::uint64_t with_stretch(std::uint64_t hash, const LoggedMove* moves) {
    const auto rod_bits = std::bit_cast<std::uint64_t>(std::array{LoggedMove{0xFF, 0xFF}, LoggedMove{0xFF, 0xFF}});
    std::uint64_t sum = 0;
#pragma GCC unroll 32
    for (std::size_t pair = 0; pair < pair_weights.size(); ++pair) {
        std::uint64_t word = 0;
        std::memcpy(&word, moves + 2 * pair, sizeof word);
        sum += (word & rod_bits) * pair_weights[pair];
    }
    return (std::rotl(hash, 23) ^ sum) * fnv_prime;
}

}  // namespace

void MovesHash::add(std::span<const LoggedMove> moves) {
    static_assert(stretch_moves == 2 * pair_weights.size() && opening_moves % stretch_moves == 0);
    while (!moves.empty()) {
        const std::size_t filled = count_ % stretch_moves;
        const auto part = moves.first(std::min(moves.size(), stretch_moves - filled));
        if (count_ < opening_moves) {
            std::ranges::copy(part, &opening_[count_]);
        } else if (part.size() == stretch_moves) {
            rest_ = with_stretch(rest_, part.data());
        } else {
            std::ranges::copy(part, &unfinished_[filled]);
            if (filled + part.size() == stretch_moves) rest_ = with_stretch(rest_, unfinished_.data());
        }
        count_ += part.size();
        moves = moves.subspan(part.size());
    }
}

std::string MovesHash::digits() const {
    std::uint64_t hash = (0xcbf29ce484222325 ^ count_) * fnv_prime;
    const auto add_each = [&](std::span<const LoggedMove> moves) {
        for (const LoggedMove move : moves) hash = (hash ^ (move.from * (no_such_rod + 1U) + move.to)) * fnv_prime;
    };
    add_each(std::span(opening_).first(std::min<std::uint64_t>(count_, opening_moves)));
    if (count_ > opening_moves) add_each(std::span(unfinished_).first(count_ % stretch_moves));
    return fmt::format("{:016x}", hash ^ rest_);
}

}  // namespace hanoi
