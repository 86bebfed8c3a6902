#include "reference/ball.hpp"

#include <algorithm>
#include <utility>

namespace hanoi::solving {
namespace {

// Keys are made a batch at a time, so that the memory can fetch their places side by side.
constexpr std::size_t keys_per_batch = 128;

}  // namespace

// calloc leaves the pages that are never touched to the system, which a vector would not.
template <typename Cell>
DepthTable::Cells<Cell> DepthTable::zeroed(std::size_t count) const {
    Cells<Cell> cells(static_cast<Cell*>(std::calloc(count, sizeof(Cell))));
    if (!cells) throw std::bad_alloc();
    if (room_.prepare_table != nullptr) room_.prepare_table(cells.get(), count * sizeof(Cell));
    return cells;
}

DepthTable::DepthTable(Room room) : room_(room) {
    if (room.place_for_every_key) {
        depths_ = zeroed<std::uint32_t>(room.most_keys);
    } else {
        make_room();
    }
}

Word* DepthTable::home_of(const Word* key) const {
    constexpr Word golden_ratio = 0x9E3779B97F4A7C15;
    Word hash = 0;
    for (std::size_t word = 0; word < room_.words; ++word) {
        hash = (hash ^ key[word]) * golden_ratio;
        hash ^= hash >> 32U;
    }
    const auto slot =
        static_cast<std::size_t>(static_cast<unsigned __int128>(hash * golden_ratio) * slot_count_ >> 64U);
    return &slots_[slot * (room_.words + 1)];
}

Word* DepthTable::slot_of(const Word* key) const {
    const std::size_t words = room_.words;
    Word* slot = home_of(key);
    while (slot[words] != 0 && (*slot != *key || !std::equal(key + 1, key + words, slot + 1))) {
        slot += words + 1;
        if (slot == slots_.get() + slot_count_ * (words + 1)) slot = slots_.get();
    }
    return slot;
}

void DepthTable::make_room() {
    const std::size_t width = room_.words + 1;
    const std::size_t most_slots = room_.most_keys * 3 / 2 + 2;
    const std::size_t wanted = std::max<std::size_t>(slot_count_ * 4, 64);
    const std::size_t old_count = std::exchange(slot_count_, wanted * 2 > most_slots ? most_slots : wanted);
    const Cells<Word> old_slots = std::exchange(slots_, zeroed<Word>(slot_count_ * width));
    for (std::size_t slot = 0; slot < old_count; ++slot) {
        const Word* entry = &old_slots[slot * width];
        if (entry[room_.words] != 0) std::copy_n(entry, width, slot_of(entry));
    }
}

std::optional<std::uint32_t> DepthTable::find(const Word* key) const {
    const Word stored = depths_ ? depths_[*key] : slot_of(key)[room_.words];
    if (stored == 0) return std::nullopt;
    return static_cast<std::uint32_t>(stored - 1);
}

bool DepthTable::add_all(const Word* keys, std::size_t count, std::uint32_t depth, std::vector<Word>& added) {
    if (depths_) {
        for (std::size_t index = 0; index < count; ++index) __builtin_prefetch(&depths_[keys[index]]);
        for (std::size_t index = 0; index < count; ++index) {
            if (depths_[keys[index]] != 0) continue;
            depths_[keys[index]] = depth + 1;
            added.push_back(keys[index]);
            ++size_;
        }
        return true;
    }
    const std::size_t words = room_.words;
    const Word* const end = keys + count * words;
    for (const Word* key = keys; key != end; key += words) __builtin_prefetch(home_of(key));
    for (const Word* key = keys; key != end; key += words) {
        Word* slot = slot_of(key);
        if (slot[words] != 0) continue;
        if (size_ == room_.most_keys) return false;
        for (std::size_t word = 0; word < words; ++word) added.push_back(slot[word] = key[word]);
        slot[words] = depth + 1;
        if (++size_ * 3 > slot_count_ * 2) make_room();
    }
    return true;
}

Ball::Ball(const PositionCode& code, Direction direction, const std::vector<Word>& origin, DepthTable::Room room)
    : code_(code), direction_(direction), table_(room) {
    table_.add_all(origin.data(), 1, 0, rim_);
}

void Ball::grow() {
    const std::size_t words = code_.words();
    // Kept from call to call, since a ball may have millions of thin layers.
    thread_local std::vector<Word> batch;
    batch.resize((keys_per_batch + most_neighbours) * words);
    std::array<Move, most_neighbours> moves;
    std::vector<Word> layer;
    layer.reserve(rim_.size());
    for (std::size_t next = 0; next < rim_.size();) {
        std::size_t count = 0;
        for (; next < rim_.size() && count < keys_per_batch; next += words) {
            count += code_.neighbours(&rim_[next], direction_, &batch[count * words], moves.data());
        }
        full_ = !table_.add_all(batch.data(), count, radius_ + 1, layer);
        if (full_) return;
    }
    if (table_.room().on_progress != nullptr) table_.room().on_progress(layer.size() / words);
    rim_ = std::move(layer);
    ++radius_;
}

std::optional<std::uint32_t> Ball::depth(const Word* key) const {
    const auto found = table_.find(key);
    return found && *found <= radius_ ? found : std::nullopt;
}

std::vector<Move> Ball::way_to_origin(std::vector<Word> key) const {
    const Direction inwards = direction_ == Direction::forwards ? Direction::backwards : Direction::forwards;
    std::vector<Word> keys(most_neighbours * key.size());
    std::array<Move, most_neighbours> moves;
    std::vector<Move> way;
    for (std::uint32_t left = depth(key.data()).value(); left > 0; --left) {
        code_.neighbours(key.data(), inwards, keys.data(), moves.data());
        std::size_t nearer = 0;
        while (depth(&keys[nearer * key.size()]) != left - 1) ++nearer;
        way.push_back(moves[nearer]);
        std::copy_n(&keys[nearer * key.size()], key.size(), key.begin());
    }
    return way;
}

}  // namespace hanoi::solving
