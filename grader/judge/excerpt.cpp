#include "grader/judge/excerpt.hpp"

#include <algorithm>
#include <ranges>

namespace hanoi {
namespace {

constexpr std::size_t longest_whole_run = 127;
constexpr std::size_t longest_whole_flawless_run = 31;
constexpr std::size_t opening_stretch_moves = 31;
constexpr std::size_t flawless_opening_moves = 15;
constexpr std::size_t moves_around_mark = 20;

void append_rods(std::vector<Move>& kept, std::span<const LoggedMove> moves) {
    kept.reserve(kept.size() + moves.size());
    for (const LoggedMove move : moves) kept.push_back(move.rods());
}

Position taken_back(Position position, std::span<const Move> moves) {
    for (const Move move : std::views::reverse(moves)) make_move(position, {move.to, move.from});
    return position;
}

// `next` starts no earlier than the last of `stretches`.
void join_stretch(std::vector<Stretch>& stretches, Stretch next) {
    Stretch& last = stretches.back();
    const std::uint64_t end = last.first_move + last.moves.size();
    if (next.first_move > end) {
        stretches.push_back(std::move(next));
    } else if (const auto shared = static_cast<std::ptrdiff_t>(end - next.first_move);
               shared < std::ssize(next.moves)) {
        last.moves.insert(last.moves.end(), next.moves.begin() + shared, next.moves.end());
    }
}

}  // namespace

void Excerpt::mark(std::uint64_t move, Position before) {
    marked_move_ = move;
    marked_ = {move - std::min<std::uint64_t>(move - 1, moves_around_mark), std::move(before)};
    if (marked_.first_move > recorded_) return;
    marked_.moves.assign(latest_.end() - static_cast<std::ptrdiff_t>(recorded_ + 1 - marked_.first_move),
                         latest_.end());
}

void Excerpt::record(std::span<const LoggedMove> moves) {
    append_rods(first_, moves.first(std::min(moves.size(), longest_whole_run - first_.size())));
    if (marked_move_ != 0) {
        const std::uint64_t next = marked_.first_move + marked_.moves.size();
        const std::uint64_t last = std::min(marked_move_ + moves_around_mark, recorded_ + moves.size());
        if (next <= last) append_rods(marked_.moves, moves.subspan(next - recorded_ - 1, last + 1 - next));
    }
    append_rods(latest_, moves.last(std::min(moves.size(), moves_around_mark)));
    if (latest_.size() > moves_around_mark) latest_.erase(latest_.begin(), latest_.end() - moves_around_mark);
    recorded_ += moves.size();
}

std::vector<Stretch> Excerpt::stretches(const Position& start, const Position& last, bool flawless) const {
    std::vector<Stretch> kept;
    kept.push_back({1, start, first_});
    if (recorded_ <= (flawless ? longest_whole_flawless_run : longest_whole_run)) return kept;
    kept.front().moves.resize(flawless ? flawless_opening_moves : opening_stretch_moves);
    if (flawless) return kept;
    if (marked_move_ != 0) {
        const auto before_mark = std::span(marked_.moves).first(marked_move_ - marked_.first_move);
        join_stretch(kept, {marked_.first_move, taken_back(marked_.before, before_mark), marked_.moves});
    }
    join_stretch(kept, {recorded_ + 1 - latest_.size(), taken_back(last, latest_), latest_});
    return kept;
}

}  // namespace hanoi
