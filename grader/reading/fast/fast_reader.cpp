#include "grader/reading/fast/fast_reader.hpp"

#include <atomic>

namespace hanoi {
namespace {

// A chunk and its moves stay in one core's cache from the read to the replay.
constexpr std::size_t chunk_bytes = 384U << 10U;
constexpr std::size_t block_moves = chunk_bytes / 2;
constexpr std::uint64_t least_parallel_bytes = 2U << 20U;
constexpr unsigned most_reading_threads = 4;

// Room for a block, not cleared first: most logs fill a small part of it.
class MoveBuffer {
public:
    explicit MoveBuffer(std::size_t moves) : moves_(std::allocator<LoggedMove>().allocate(moves), moves) {}
    MoveBuffer(const MoveBuffer&) = delete;
    MoveBuffer& operator=(const MoveBuffer&) = delete;
    ~MoveBuffer() { std::allocator<LoggedMove>().deallocate(moves_.data(), moves_.size()); }
    std::span<LoggedMove> all() const { return moves_; }

private:
    std::span<LoggedMove> moves_;
};

// Keeps no line numbers: the one that is ever asked for is found by scanning again.
class ScannedBlock final : public MoveBlock {
public:
    ScannedBlock(const KnownLines& known, std::string_view text, std::uint64_t first_line,
                 std::span<const LoggedMove> scanned)
        : known_(known), text_(text), line_(first_line) {
        moves = scanned;
    }

    MoveOrigin origin(std::size_t index) const override {
        if (index < passed_.moves) passed_ = {};
        LoggedMove ignored;
        std::size_t begin = 0;
        std::uint64_t line = 0;
        // With a stop of 1, a scan takes one line.
        while (passed_.moves <= index) {
            begin = passed_.bytes;
            line = line_ + passed_.line_ends;
            const ScanTotals one = known_.scan(text_.substr(begin), 1, {&ignored, 1});
            passed_ = {begin + one.bytes, passed_.moves + one.moves, passed_.line_ends + one.line_ends};
        }
        std::string_view text = text_.substr(begin, passed_.bytes - begin);
        if (text.ends_with('\n')) {
            text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
        } else {
            // A list's element comes with the separator before it.
            line = line_ + passed_.line_ends;
            text.remove_prefix(std::min(text.find_first_not_of(",; \t\r\n"), text.size()));
            if (text.starts_with('"') || text.starts_with('\'')) text = text.substr(1, text.size() - 2);
        }
        return {line, std::string(text)};
    }

private:
    const KnownLines& known_;
    std::string_view text_;
    std::uint64_t line_;
    mutable ScanTotals passed_;  // so that asking for every origin in turn is not quadratic
};

void hand_over(const KnownLines& known, std::string_view text, const ScanTotals& totals,
               std::span<const LoggedMove> moves, ReadingPlace& place, const BlockTaker& take) {
    if (totals.moves > 0) take(ScannedBlock(known, text, place.line, moves.first(totals.moves)));
    place.line += totals.line_ends;
    place.left_out += totals.left_out;
}

// Chunks are handed over in order, one thread at a time.
class Turns {
public:
    // False where reading has stopped.
    bool wait_for(std::uint64_t chunk, const Workers& workers) const {
        // A turn is usually microseconds away, and waking from sleep takes longer than a chunk does.
        constexpr int spins_before_yielding = 2'000;
        constexpr int spins_before_sleep = 6'000;
        for (int spins = 0;; ++spins) {
            const std::uint64_t now = turn_.load(std::memory_order_acquire);
            if (now >= chunk) return now == chunk;
            if (spins > spins_before_yielding) workers.yield();
            if (spins > spins_before_sleep) turn_.wait(now, std::memory_order_acquire);
        }
    }
    void pass_to(std::uint64_t chunk) {
        // A thread that fails stops the reading out of turn, and that must hold.
        for (std::uint64_t now = turn_.load(); now < chunk && !turn_.compare_exchange_weak(now, chunk);) {
        }
        turn_.notify_all();
    }
    void stop() { pass_to(UINT64_MAX); }

private:
    std::atomic<std::uint64_t> turn_ = 0;
};

}  // namespace

void read_known_lines(const KnownLines& known, const TextWindow& window, ReadingPlace& place, const BlockTaker& take) {
    const MoveBuffer buffer(std::min(block_moves / 4, window.text().size() - place.offset + 1));
    for (bool full = true; full;) {
        const std::string_view text = window.text().substr(place.offset);
        const ScanTotals totals = known.scan(text, text.size(), buffer.all());
        hand_over(known, text, totals, buffer.all(), place, take);
        place.offset += totals.bytes;
        full = totals.moves == buffer.all().size();
    }
}

void read_known_lines_in_parallel(const KnownLines& known, TextWindow& window, ReadingPlace& place,
                                  const BlockTaker& take, const Workers& workers) {
    const std::optional<FileExtent> file = window.file_extent(place.offset);
    if (!file || file->size < file->position + least_parallel_bytes || workers.count() < 2) return;
    std::atomic<std::uint64_t> next_chunk = 0;
    Turns turns;
    std::uint64_t reached = file->position;
    const auto read_chunks = [&] {
        // A chunk has the lines that begin in it. It is read from the byte before, to see whether one begins at once.
        constexpr std::size_t read_bytes = 1 + chunk_bytes + KnownLines::longest_line;
        const auto bytes = std::make_unique_for_overwrite<char[]>(read_bytes + TextWindow::slack);
        const MoveBuffer buffer(block_moves);
        while (true) {
            const std::uint64_t chunk = next_chunk++;
            const std::uint64_t offset = file->position + chunk * chunk_bytes - 1;
            const std::string_view read(bytes.get(), window.source().read_at(offset, {bytes.get(), read_bytes}));
            const std::size_t first = std::min(read.substr(0, chunk_bytes).find('\n'), read.size() - 1) + 1;
            const std::string_view text = read.substr(first);
            const ScanTotals totals =
                first > chunk_bytes ? ScanTotals{} : known.scan(text, 1 + chunk_bytes - first, buffer.all());
            if (!turns.wait_for(chunk, workers)) return;
            if (offset + first != reached) return turns.stop();
            hand_over(known, text, totals, buffer.all(), place, take);
            reached += totals.bytes;
            if (first + totals.bytes <= chunk_bytes) return turns.stop();
            turns.pass_to(chunk + 1);
        }
    };

    const unsigned threads = std::min(workers.count(), most_reading_threads);
    workers.for_each(threads, [&](std::size_t /*thread*/) {
        try {
            read_chunks();
        } catch (...) {
            turns.stop();
            throw;
        }
    });
    window.restart_at(reached);
    place.offset = 0;
}

}  // namespace hanoi
