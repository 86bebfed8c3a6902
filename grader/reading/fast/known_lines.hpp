// The fast path. A long log has few different lines, so each is read by the general reader once and afterwards
// recognised by its bytes. Any line that is not, byte for byte, one of those goes back to the general reader. The only
// freedom is in digits that the general reader found to mean nothing, such as a step's number.
//
// A "line" here is whatever one step of the splitter takes, so it may be an element of a list with its comma.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// What the general reader made of a line, where any later line of the same bytes must be the same.
struct LineMemo {
    enum class Kind : std::uint8_t { unknown, move, blank, left_out, state };
    Kind kind = Kind::unknown;
    LoggedMove move;
    // Stretches of the text in which any digit would do as well as another.
    std::vector<std::pair<std::size_t, std::size_t>> free_numbers;
};

struct ScanTotals {
    std::size_t bytes = 0;
    std::size_t moves = 0;
    std::uint64_t line_ends = 0;
    std::uint64_t left_out = 0;
};

class KnownLines {
public:
    static constexpr std::size_t longest_line = 128;

    bool empty() const { return tables_.empty(); }
    // The line lies from `begin` to `end` in `text`.
    void learn(std::string_view text, std::size_t begin, std::size_t end, const LineMemo& memo);

    // Reads known lines from the start of `text`, until one is not known, `moves` is full, or the next would begin at
    // `stop` or later. Up to 7 bytes past the text's end are loaded, though never used. Safe on several threads.
    ScanTotals scan(std::string_view text, std::size_t stop, std::span<LoggedMove> moves) const;

private:
    static constexpr std::size_t most_words = longest_line / 8;
    static constexpr unsigned slot_bits = 10;
    using Words = std::array<std::uint64_t, most_words>;

    // Lines of one length, with their free digits in the same places.
    struct Table {
        std::size_t length = 0;
        std::uint64_t line_ends = 0;
        Words fixed{};  // masks of the bytes that must match
        Words free{};   // and of those that must be digits
        bool has_free = false;
        // Each entry is a line's masked words, then its meaning. Entry 0 is that of an empty slot.
        std::vector<std::uint64_t> entries;
        std::array<std::uint16_t, 1U << slot_bits> slots{};
    };

    template <std::size_t Count, bool HasFree>
    static void scan_table(const Table& table, std::string_view text, std::size_t stop, std::span<LoggedMove> moves,
                           ScanTotals& totals);

    std::vector<Table> tables_;
};

}  // namespace hanoi
