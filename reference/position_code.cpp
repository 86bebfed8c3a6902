#include "reference/position_code.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "grader/puzzle/legality.hpp"
#include "reference/puzzle_traits.hpp"

namespace hanoi::solving {
namespace {

// All of a rod that the rules look at. Disks are known by their kind: their place among the different disks, from 1.
struct RodTop {
    unsigned kind;  // 0 for an empty rod
    unsigned height;
    unsigned smallest_kind;
};
using RodTops = std::array<RodTop, most_rods>;

// The rules as tables.
class KindRules {
public:
    explicit KindRules(const Puzzle& puzzle) : rods_(puzzle.rod_count()), kinds_(all_disks(puzzle.start)) {
        kinds_.erase(std::unique(kinds_.begin(), kinds_.end()), kinds_.end());
        kinds_.insert(kinds_.begin(), Disk{0});
        Rules rules = puzzle.rules;
        rules.capacity.clear();
        for (const Disk disk : kinds_) {
            for (const Disk& top : kinds_) {
                may_lie_on_.push_back(top.size == 0 || !broken_by_placing(rules, 0, {&top, 1}, disk) ? 1 : 0);
            }
        }
        if (rules.size == SizeRule::larger_by_at_most) slack_ = rules.size_slack;
        for (Rod from = 0; from < rods_; ++from) {
            capacity_[from] = puzzle.rules.capacity_of(from);
            for (Rod to = 0; to < rods_; ++to) {
                if (!rules.allows({from, to})) continue;
                targets_[0][from] |= only(to);
                targets_[1][to] |= only(from);
            }
        }
    }

    Rod rods() const { return rods_; }
    std::size_t kind_count() const { return kinds_.size() - 1; }
    unsigned kind_of(Disk disk) const { return std::ranges::lower_bound(kinds_, disk) - kinds_.begin(); }

    std::size_t list_moves(const RodTops& tops, Direction direction, Move* moves) const {
        std::size_t count = 0;
        for (Rod from = 0; from < rods_; ++from) {
            const unsigned kind = tops[from].kind;
            if (kind == 0) continue;
            const std::uint8_t* may_lie_on = &may_lie_on_[kind * kinds_.size()];
            for (RodSet targets = targets_[static_cast<int>(direction)][from]; targets != 0; targets &= targets - 1) {
                const auto to = static_cast<Rod>(std::countr_zero(targets));
                const RodTop& top = tops[to];
                if (slack_ && top.kind != 0 && kinds_[kind].size > kinds_[top.smallest_kind].size + *slack_) continue;
                // No branch here, since it could not be predicted.
                moves[count] = {from, to};
                count += may_lie_on[top.kind] & static_cast<unsigned>(top.height < capacity_[to]);
            }
        }
        return count;
    }

private:
    Rod rods_;
    std::vector<Disk> kinds_;
    std::vector<std::uint8_t> may_lie_on_;  // [kind][kind on top]
    std::optional<int> slack_;
    std::array<std::size_t, most_rods> capacity_{};
    std::array<std::array<RodSet, most_rods>, 2> targets_{};  // by direction
};

// Where a rod's disks can stand in only one order: each disk's rod is a digit, the smallest disk's the lowest.
class RodDigits final : public PositionCode {
public:
    explicit RodDigits(const Puzzle& puzzle) : rules_(puzzle) {
        for (std::size_t kind = 1; kind <= rules_.kind_count(); ++kind)
            weights_.push_back(weights_.back() * rules_.rods());
    }

    static bool fits(const Puzzle& puzzle) {
        return puzzle.rules.size == SizeRule::smaller && has_distinct_disks(puzzle.start) &&
               static_cast<double>(all_disks(puzzle.start).size()) * std::log2(puzzle.rod_count()) < 63;
    }

    std::size_t words() const override { return 1; }
    std::optional<Word> key_count() const override { return weights_.back(); }

    std::vector<Word> encode(const Position& position) const override {
        Word key = 0;
        for (Rod rod = 0; rod < rules_.rods(); ++rod) {
            for (const Disk disk : position[rod]) key += rod * weights_[rules_.kind_of(disk) - 1];
        }
        return {key};
    }

    std::size_t neighbours(const Word* key, Direction direction, Word* keys, Move* moves) const override {
        // Dividing by a constant is several times as fast.
        const RodTops tops = rules_.rods() == 4   ? tops_of(*key, std::integral_constant<Word, 4>{})
                             : rules_.rods() == 5 ? tops_of(*key, std::integral_constant<Word, 5>{})
                                                  : tops_of(*key, Word{rules_.rods()});
        const std::size_t count = rules_.list_moves(tops, direction, moves);
        for (std::size_t index = 0; index < count; ++index) {
            const auto [from, to] = moves[index];
            const Word weight = weights_[tops[from].kind - 1];
            keys[index] = *key + to * weight - from * weight;
        }
        return count;
    }

private:
    template <typename Base>
    RodTops tops_of(Word key, Base base) const {
        std::array<Word, most_rods> kinds{};
        for (std::size_t kind = 1; kind < weights_.size(); ++kind, key /= base) kinds[key % base] |= Word{1} << kind;
        RodTops tops;
        for (Word rod = 0; rod < base; ++rod) {
            const unsigned top = std::countr_zero(kinds[rod]) % 64;
            tops[rod] = {top, static_cast<unsigned>(std::popcount(kinds[rod])), top};
        }
        return tops;
    }

    KindRules rules_;
    std::vector<Word> weights_{1};
};

// Any puzzle: the kinds of each rod's disks from the bottom up, with a 0 after each rod but the last.
class StackSymbols final : public PositionCode {
public:
    explicit StackSymbols(const Puzzle& puzzle)
        : rules_(puzzle),
          symbols_(all_disks(puzzle.start).size() + puzzle.rod_count() - 1),
          bits_(std::bit_width(rules_.kind_count() | 1U)),
          per_word_(64 / bits_),
          words_((symbols_ + per_word_ - 1) / per_word_) {}

    std::size_t words() const override { return words_; }
    std::optional<Word> key_count() const override { return std::nullopt; }

    std::vector<Word> encode(const Position& position) const override {
        std::vector<Word> key(words_);
        std::size_t place = 0;
        for (const Stack& stack : position) {
            for (const Disk disk : stack) put(key.data(), place++, rules_.kind_of(disk));
            ++place;
        }
        return key;
    }

    std::size_t neighbours(const Word* key, Direction direction, Word* keys, Move* moves) const override {
        RodTops tops{};
        RodTop* top = tops.data();
        for (std::size_t place = 0, word = 0, symbol = 0; place < symbols_; ++place) {
            if (const auto kind = static_cast<unsigned>(key[word] >> symbol * bits_ & lowest(1)); kind == 0) {
                ++top;
            } else {
                *top = {kind, top->height + 1, top->height == 0 ? kind : std::min(kind, top->smallest_kind)};
            }
            if (++symbol == per_word_) {
                symbol = 0;
                ++word;
            }
        }
        std::array<std::size_t, most_rods> ends;
        for (Rod rod = 0; rod < rules_.rods(); ++rod) ends[rod] = (rod == 0 ? 0 : ends[rod - 1] + 1) + tops[rod].height;

        const std::size_t count = rules_.list_moves(tops, direction, moves);
        for (std::size_t index = 0; index < count; ++index, keys += words_) {
            const auto [from, to] = moves[index];
            const std::size_t landing = from < to ? ends[to] - 1 : ends[to];
            slide(key, ends[from] - 1, landing, keys);
            put(keys, landing, tops[from].kind);
        }
        return count;
    }

private:
    // The bits of a word's first symbols.
    Word lowest(std::size_t symbols) const {
        return symbols * bits_ >= 64 ? ~Word{0} : (Word{1} << symbols * bits_) - 1;
    }

    void put(Word* key, std::size_t place, Word symbol) const {
        const std::size_t shift = place % per_word_ * bits_;
        Word& word = key[place / per_word_];
        word = (word & ~(lowest(1) << shift)) | symbol << shift;
    }

    // Copies a key, closing the gap that a symbol leaves and opening one where it lands.
    void slide(const Word* key, std::size_t gap, std::size_t landing, Word* result) const {
        const std::size_t last_shift = (per_word_ - 1) * bits_;
        for (std::size_t word = 0; word < words_; ++word) {
            const std::size_t first = word * per_word_;
            const auto before = [&](std::size_t place) {
                return lowest(std::clamp(place, first, first + per_word_) - first);
            };
            const Word changed = before(std::max(gap, landing) + 1) & ~before(std::min(gap, landing));
            const Word slid = gap < landing ? key[word] >> bits_ | (word + 1 < words_ ? key[word + 1] << last_shift : 0)
                                            : key[word] << bits_ | (word > 0 ? key[word - 1] >> last_shift : 0);
            result[word] = (key[word] & ~changed) | (slid & changed);
        }
    }

    KindRules rules_;
    std::size_t symbols_;
    std::size_t bits_;
    std::size_t per_word_;
    std::size_t words_;
};

}  // namespace

std::unique_ptr<PositionCode> make_position_code(const Puzzle& puzzle) {
    if (RodDigits::fits(puzzle)) return std::make_unique<RodDigits>(puzzle);
    return std::make_unique<StackSymbols>(puzzle);
}

}  // namespace hanoi::solving
