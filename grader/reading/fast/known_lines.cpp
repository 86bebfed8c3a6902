#include "grader/reading/fast/known_lines.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_tables = 48;

struct LineMeaning {
    LoggedMove move;
    std::uint32_t kind = 0;
};

std::uint64_t load_word(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

// One multiplication for the whole line; the shifts, which cost nothing beside the additions, keep equal changes in
// different words apart.
template <unsigned Bits>
std::size_t slot_of(const std::uint64_t* words, std::size_t count) {
    std::uint64_t sum = 0;
#pragma GCC unroll 16
    for (std::size_t word = 0; word < count; ++word)
        sum = (word % 3 == 0 && word > 3 ? std::rotl(sum, 29) : sum * 4) + words[word];
    return (sum * 0x9E3779B97F4A7C15) >> (64 - Bits);
}

template <std::size_t... Word>
bool same_words(const std::array<std::uint64_t, sizeof...(Word)>& words, const std::uint64_t* others,
                std::index_sequence<Word...> /*each*/) {
    return (__builtin_expect(words[Word] == others[Word], 1) && ...);
}

// Not zero where a byte under `mask` is no digit.
std::uint64_t non_digits(std::uint64_t word, std::uint64_t mask) {
    const std::uint64_t values = (word ^ 0x3030303030303030) & mask;
    return (values | (values + 0x0606060606060606)) & 0xF0F0F0F0F0F0F0F0;
}

}  // namespace

void KnownLines::learn(std::string_view text, std::size_t begin, std::size_t end, const LineMemo& memo) {
    const std::string_view line = text.substr(begin, end - begin);
    if (line.size() > longest_line || line.ends_with('\r')) return;
    std::array<char, longest_line> bytes{}, fixed_bytes{}, free_bytes{};
    std::fill_n(fixed_bytes.begin(), line.size(), '\xFF');
    for (const auto& [first, last] : memo.free_numbers) {
        for (std::size_t place = first - begin; place < last - begin; ++place) {
            if (is_digit(line[place])) std::swap(fixed_bytes[place], free_bytes[place]);
        }
    }
    for (std::size_t place = 0; place < line.size(); ++place)
        bytes[place] = static_cast<char>(line[place] & fixed_bytes[place]);
    const auto fixed = std::bit_cast<Words>(fixed_bytes);
    const auto words = std::bit_cast<Words>(bytes);
    const std::uint64_t line_ends = count_line_ends(line);
    const std::size_t count = (line.size() + 7) / 8;

    auto table = std::ranges::find_if(tables_, [&](const Table& known) {
        return known.length == line.size() && known.line_ends == line_ends && known.fixed == fixed;
    });
    if (table == tables_.end()) {
        // Steps' numbers grow longer, and leave tables behind that never come again.
        if (tables_.size() == most_tables) tables_.clear();
        const auto free = std::bit_cast<Words>(free_bytes);
        table = tables_.insert(tables_.end(), {line.size(), line_ends, fixed, free, free != Words{},
                                               std::vector<std::uint64_t>(count + 1)});
    }
    const std::size_t entry = table->entries.size();
    if (entry / (count + 1) > table->slots.size() / 2) return;
    std::size_t slot = slot_of<slot_bits>(words.data(), count);
    for (; table->slots[slot] != 0; slot = (slot + 1) % table->slots.size()) {
        if (std::equal(words.data(), words.data() + count, &table->entries[table->slots[slot]])) return;
    }
    table->slots[slot] = static_cast<std::uint16_t>(entry);
    table->entries.insert(table->entries.end(), words.data(), words.data() + count);
    table->entries.push_back(
        std::bit_cast<std::uint64_t>(LineMeaning{memo.move, static_cast<std::uint32_t>(memo.kind)}));
}

// The next line is taken to be as long as the last, so nothing waits for a search for its end: a match proves it.
template <std::size_t Count, bool HasFree>
void KnownLines::scan_table(const Table& table, std::string_view text, std::size_t stop, std::span<LoggedMove> moves,
                            ScanTotals& totals) {
    const std::size_t length = table.length;
    if (totals.bytes + length > text.size()) return;
    const char* const first = text.data() + totals.bytes;
    const char* const last = text.data() + std::min({text.size() - length, stop - 1,
                                                     totals.bytes + (moves.size() - totals.moves - 1) * length});
    std::array<std::uint64_t, Count> fixed, free;
    std::copy_n(table.fixed.begin(), Count, fixed.begin());
    std::copy_n(table.free.begin(), Count, free.begin());
    const std::uint64_t* const entries = table.entries.data();
    LoggedMove* next_move = moves.data() + totals.moves;
    const char* line = first;
    for (; line <= last; line += length) {
        std::array<std::uint64_t, Count> words;
        std::uint64_t strange = 0;
#pragma GCC unroll 16
        for (std::size_t word = 0; word < Count; ++word) {
            words[word] = load_word(line + 8 * word);
            if constexpr (HasFree) strange |= non_digits(words[word], free[word]);
            if (HasFree || word + 1 == Count) words[word] &= fixed[word];
        }
        if (strange != 0) break;
        std::size_t slot = slot_of<slot_bits>(words.data(), Count);
        const std::uint64_t* entry = entries + table.slots[slot];
        while (!same_words(words, entry, std::make_index_sequence<Count>{}) && entry != entries) [[unlikely]] {
            slot = (slot + 1) % table.slots.size();
            entry = entries + table.slots[slot];
        }
        const auto meaning = std::bit_cast<LineMeaning>(entry[Count]);
        const auto kind = static_cast<LineMemo::Kind>(meaning.kind);
        if (kind == LineMemo::Kind::move) [[likely]] {
            std::memcpy(static_cast<void*>(next_move++), &entry[Count], sizeof(LoggedMove));
        } else if (kind == LineMemo::Kind::unknown) {
            break;
        } else if (kind == LineMemo::Kind::left_out) {
            ++totals.left_out;
        }
    }
    totals.bytes += static_cast<std::size_t>(line - first);
    totals.moves = static_cast<std::size_t>(next_move - moves.data());
    totals.line_ends += static_cast<std::uint32_t>(line - first) / static_cast<std::uint32_t>(length) * table.line_ends;
}

ScanTotals KnownLines::scan(std::string_view text, std::size_t stop, std::span<LoggedMove> moves) const {
    static constexpr auto scanners = []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array{&scan_table < Index / 2 + 1, Index % 2 == 1 > ...};
    }(std::make_index_sequence<2 * most_words>{});
    ScanTotals totals;
    // Tables in the order in which they last matched.
    std::array<const Table*, most_tables> recent{};
    std::ranges::transform(tables_, recent.begin(), [](const Table& table) { return &table; });
    for (std::size_t turn = 0; turn < tables_.size() && totals.bytes < stop && totals.moves < moves.size();) {
        const Table& table = *recent[turn];
        const std::size_t before = totals.bytes;
        scanners[(table.length - 1) / 8 * 2 + (table.has_free ? 1 : 0)](table, text, stop, moves, totals);
        if (totals.bytes == before) {
            if (++turn == tables_.size()) break;
            continue;
        }
        for (; turn > 0; --turn) std::swap(recent[turn], recent[turn - 1]);
    }
    return totals;
}

}  // namespace hanoi
