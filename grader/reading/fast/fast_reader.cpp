#include "grader/reading/fast/fast_reader.hpp"

#include "grader/support/turns.hpp"

namespace hanoi {
namespace {

// A chunk and its moves stay in one core's cache from the read to the replay.
constexpr std::size_t chunk_bytes = 384U << 10U;
constexpr std::size_t block_moves = chunk_bytes / 2;
constexpr std::uint64_t least_parallel_bytes = 2U << 20U;
constexpr unsigned most_reading_threads = 4;

std::string_view without_line_end(std::string_view line) {
    return line.substr(0, line.size() - (line.ends_with("\r\n") ? 2 : 1));
}

}  // namespace

// A block keeps no line numbers: the one that is ever asked for is found by scanning again.
void FastReader::hand_over(std::string_view text, const ScanTotals& totals, const LoggedMove* moves) {
    ScanTotals passed;  // so that asking for every origin in turn is not quadratic
    const auto origin = [&](std::size_t index) -> MoveOrigin {
        if (index < passed.moves) passed = {};
        ScanTotals before;
        // With a stop of 1, a scan takes one line.
        for (LoggedMove ignored; passed.moves <= index;) {
            before = passed;
            const ScanTotals one = lines.scan(text.substr(before.bytes), 1, {&ignored, 1});
            passed = {before.bytes + one.bytes, before.moves + one.moves, before.line_ends + one.line_ends};
        }
        std::string_view own = text.substr(before.bytes, passed.bytes - before.bytes);
        if (own.ends_with('\n')) return {splitter.line() + before.line_ends, std::string(without_line_end(own))};
        // A list's element comes with the separator before it.
        own.remove_prefix(std::min(own.find_first_not_of(",; \t\r\n"), own.size()));
        if (own.starts_with('"') || own.starts_with('\'')) own = own.substr(1, own.size() - 2);
        return {splitter.line() + passed.line_ends, std::string(own)};
    };
    if (totals.moves > 0) interpreter.take_known({{moves, totals.moves}, std::cref(origin)});
    splitter.skip_lines(totals.line_ends);
    interpreter.count_left_out(totals.left_out);
}

void FastReader::read_window() {
    // Most logs have few known lines in a row, so the room for their moves grows only as it is filled.
    for (std::vector<LoggedMove> moves(256);; moves.resize(std::min(moves.size() * 4, block_moves / 4))) {
        const std::string_view text = window.text().substr(place);
        const ScanTotals totals = lines.scan(text, text.size(), moves);
        hand_over(text, totals, moves.data());
        place += totals.bytes;
        if (totals.moves < moves.size()) return;
    }
}

void FastReader::read_among_states() {
    interpreter.flush();
    states.start_at(*interpreter.stacks());
    for (ScanTotals line{.bytes = 1}; line.bytes > 0; place += line.bytes) {
        const std::string_view text = window.text().substr(place);
        LoggedMove move;
        // A state most often follows a move, and a move a state.
        line = line.moves > 0 ? states.scan(text) : ScanTotals{};
        if (line.bytes == 0) line = lines.scan(text, 1, {&move, 1});
        if (line.bytes == 0) line = states.scan(text);
        if (line.moves > 0) {
            states.play(move);
            interpreter.add_move(move, splitter.line(), without_line_end(text.substr(0, line.bytes)));
        }
        splitter.skip_lines(line.line_ends);
        interpreter.count_left_out(line.left_out);
    }
}

void FastReader::read_file(const Workers& workers) {
    const std::optional<FileExtent> file = window.file_extent(place);
    if (!file || file->size < file->position + least_parallel_bytes || workers.count() < 2) return;
    interpreter.flush();
    std::atomic<std::uint64_t> next_chunk = 0;
    Turns turns;
    std::uint64_t reached = file->position;
    const auto read_chunks = [&] {
        // A chunk has the lines that begin in it. It is read from the byte before, to see whether one begins at once.
        constexpr std::size_t read_bytes = 1 + chunk_bytes + KnownLines::longest_line;
        const auto bytes = std::make_unique_for_overwrite<char[]>(read_bytes + TextWindow::slack);
        std::vector<LoggedMove> moves(block_moves);
        while (true) {
            const std::uint64_t chunk = next_chunk++;
            const std::uint64_t offset = file->position + chunk * chunk_bytes - 1;
            const std::string_view read(bytes.get(), window.source().read_at(offset, {bytes.get(), read_bytes}));
            const std::size_t first = std::min(read.substr(0, chunk_bytes).find('\n'), read.size() - 1) + 1;
            const std::string_view text = read.substr(first);
            const ScanTotals totals =
                first > chunk_bytes ? ScanTotals{} : lines.scan(text, 1 + chunk_bytes - first, moves);
            if (!turns.wait_for(chunk, workers)) return;
            if (offset + first != reached) return turns.stop();
            hand_over(text, totals, moves.data());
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
    place = 0;
}

}  // namespace hanoi
