#include "grader/puzzle/three_rods.hpp"

#include <algorithm>
#include <cstring>

namespace hanoi {
namespace {

constexpr unsigned stretch_slot_bits = 10;
constexpr std::uint64_t least_moves_to_remember = 1U << 16U;

// The rods stay in registers, and each of the six moves is a branch: through memory, every move would wait for the
// stores of the last. Adds to `involved` each disk that moves, and all smaller ones.
std::size_t play_move_by_move(ThreeRods::Rods& rods, std::span<const LoggedMove> moves, const DiskSize* sizes,
                              std::uint64_t& involved) {
    std::uint64_t first = rods[0];
    std::uint64_t second = rods[1];
    std::uint64_t third = rods[2];
    std::uint64_t seen = 0;
    const auto shift = [&seen, sizes](std::uint64_t& source, std::uint64_t& target, DiskSize named) {
        const std::uint64_t top_and_smaller = source ^ (source - 1);
        if ((target & top_and_smaller) != 0) return false;
        if (named != LoggedMove::unnamed && named != sizes[__builtin_ctzll(source)]) return false;
        seen |= top_and_smaller;
        target |= source & top_and_smaller;
        source &= source - 1;
        return true;
    };
    const auto play_one = [&](LoggedMove move) {
        const auto [from, to, disk] = move;
        if (from == 0) return to == 1 ? shift(first, second, disk) : to == 2 && shift(first, third, disk);
        if (from == 1) return to == 2 ? shift(second, third, disk) : to == 0 && shift(second, first, disk);
        if (from == 2) return to == 0 ? shift(third, first, disk) : to == 1 && shift(third, second, disk);
        return false;
    };
    std::size_t played = 0;
    while (played < moves.size() && play_one(moves[played])) ++played;
    rods = {first, second, third};
    involved |= seen;
    return played;
}

}  // namespace

std::size_t ThreeRods::play_stretch(Rods& rods, const LoggedMove* moves, const DiskSize* sizes) {
    StretchBytes bytes;
    std::memcpy(bytes.data(), moves, sizeof bytes);
    // The places of the smallest few disks tell apart most stretches whose moves add up alike.
    std::uint64_t hash = (rods[0] & 0xFFU) << 40U | (rods[1] & 0xFFU) << 24U;
    for (const std::uint64_t word : bytes) hash += word;
    PlayedStretch& known = played_[(hash * 0x9E3779B97F4A7C15) >> (64 - stretch_slot_bits)];

    std::uint64_t difference = 0;
    for (std::size_t word = 0; word < bytes.size(); ++word) difference |= bytes[word] ^ known.moves[word];
    difference |=
        ((rods[0] ^ known.before[0]) | (rods[1] ^ known.before[1]) | (rods[2] ^ known.before[2])) & known.disks;
    if (difference == 0 && known.disks != 0) {
        for (std::size_t rod = 0; rod < rods.size(); ++rod) rods[rod] ^= known.before[rod] ^ known.after[rod];
        return stretch_moves;
    }
    const Rods before = rods;
    std::uint64_t disks = 0;
    const std::size_t played = play_move_by_move(rods, {moves, stretch_moves}, sizes, disks);
    if (played == stretch_moves) known = {bytes, disks, before, rods};
    return played;
}

std::size_t ThreeRods::play(Rods& rods, std::span<const LoggedMove> moves, const DiskSize* sizes) {
    if (played_.empty() && moves_made_ + moves.size() >= least_moves_to_remember)
        played_.resize(1U << stretch_slot_bits);
    std::uint64_t ignored = 0;
    std::size_t played = 0;
    while (played < moves.size()) {
        // Stretches begin at the same counts in every block, so that they are the same ones.
        const std::size_t left = moves.size() - played;
        const std::size_t wanted =
            played_.empty() ? left
                            : std::min<std::uint64_t>(left, stretch_moves - (moves_made_ + played) % stretch_moves);
        const std::size_t legal = wanted == stretch_moves && !played_.empty()
                                      ? play_stretch(rods, &moves[played], sizes)
                                      : play_move_by_move(rods, moves.subspan(played, wanted), sizes, ignored);
        played += legal;
        if (legal < wanted) break;
    }
    moves_made_ += played;
    return played;
}

}  // namespace hanoi
