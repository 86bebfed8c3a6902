// One side of a search: the positions within some number of moves of an origin, found breadth first.
#pragma once

#include <cstdlib>

#include "reference/position_code.hpp"

namespace hanoi::solving {

// The depth of each key: in an array with a place for every key, or in a hash table that grows.
class DepthTable {
public:
    struct Room {
        std::size_t words = 1;
        std::uint64_t most_keys = 0;
        bool place_for_every_key = false;
        void (*prepare_table)(void* memory, std::size_t bytes) = nullptr;  // see SearchBudget
        void (*on_progress)(std::uint64_t positions) = nullptr;
    };

    explicit DepthTable(Room room);

    const Room& room() const { return room_; }
    std::uint64_t size() const { return size_; }
    std::optional<std::uint32_t> find(const Word* key) const;
    // Adds the keys that are new, and appends them to `added`. False once there is no room for one.
    bool add_all(const Word* keys, std::size_t count, std::uint32_t depth, std::vector<Word>& added);

private:
    struct Release {
        void operator()(void* memory) const { std::free(memory); }
    };
    template <typename Cell>
    using Cells = std::unique_ptr<Cell[], Release>;
    template <typename Cell>
    Cells<Cell> zeroed(std::size_t count) const;

    Word* home_of(const Word* key) const;
    Word* slot_of(const Word* key) const;
    void make_room();

    Room room_;
    std::uint64_t size_ = 0;
    // Both hold depth + 1, so that 0 is an empty place. A slot is a key and then that word.
    Cells<std::uint32_t> depths_;
    Cells<Word> slots_;
    std::size_t slot_count_ = 0;
};

class Ball {
public:
    // The code must outlive it.
    Ball(const PositionCode& code, Direction direction, const std::vector<Word>& origin, DepthTable::Room room);

    // Adds the next layer. One that does not fit counts for nothing, so no answer depends on the order of work.
    void grow();
    bool can_grow() const { return !full_ && !is_complete(); }
    // It holds every position that it ever could.
    bool is_complete() const { return rim_.empty(); }

    std::uint64_t size() const { return table_.size(); }
    // The keys of the outermost layer, end to end.
    const std::vector<Word>& rim() const { return rim_; }
    std::optional<std::uint32_t> depth(const Word* key) const;
    // The moves that lead from a position in the ball to its origin, against the ball's direction.
    std::vector<Move> way_to_origin(std::vector<Word> key) const;

private:
    const PositionCode& code_;
    Direction direction_;
    DepthTable table_;
    std::vector<Word> rim_;
    std::uint32_t radius_ = 0;
    bool full_ = false;
};

}  // namespace hanoi::solving
