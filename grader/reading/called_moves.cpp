#include "grader/reading/called_moves.hpp"

#include <algorithm>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::string_view call_arrow = " -> ";
constexpr std::size_t call_block_bytes = 1U << 16U;

// Whole lines, each of them a move.
class CalledMoves final : public MoveBlock {
public:
    CalledMoves(std::string_view text, std::uint64_t first_line, const std::vector<std::string>& rods)
        : lines_(split(text, '\n')), first_line_(first_line) {
        const auto rod_named = [&](std::string_view name) {
            const auto found = std::ranges::find(rods, name);
            return found == rods.end() ? no_such_rod : static_cast<Rod>(found - rods.begin());
        };
        read_.reserve(lines_.size());
        for (const std::string_view line : lines_) {
            const std::size_t arrow = line.find(call_arrow);
            const std::string_view target =
                arrow == std::string_view::npos ? "" : line.substr(arrow + call_arrow.size());
            read_.push_back({rod_named(line.substr(0, arrow)), rod_named(target)});
        }
        moves = read_;
    }

    MoveOrigin origin(std::size_t index) const override { return {first_line_ + index, printable(lines_[index], 80)}; }

private:
    std::vector<std::string_view> lines_;
    std::uint64_t first_line_;
    std::vector<LoggedMove> read_;
};

class StackMoves final : public MoveBlock {
public:
    StackMoves(std::span<const LoggedMove> made, const Puzzle& puzzle) : rods_(puzzle.rod_names) { moves = made; }

    MoveOrigin origin(std::size_t index) const override {
        return {index + 1, rods_[moves[index].from] + std::string(call_arrow) + rods_[moves[index].to]};
    }

private:
    const std::vector<std::string>& rods_;
};

}  // namespace

RunReading read_stack_moves(std::span<const LoggedMove> moves, MoveSink& sink) {
    sink.take(StackMoves(moves, sink.puzzle()));
    return {.read_as = ReadAs{.wording = "changes to the stacks", .rods = sink.puzzle().rod_names},
            .moves_read = moves.size()};
}

RunReading read_called_moves(ByteSource& source, const LogOptions& options, MoveSink& sink) {
    const std::vector<std::string>& rods = options.rods.empty() ? sink.puzzle().rod_names : options.rods;
    RunReading reading;
    // Blocks are filled to one size, so that the sink sees the same blocks however the bytes arrived.
    for (std::string text; !(text += read_up_to(source, call_block_bytes - text.size())).empty();) {
        const std::size_t whole = std::min(text.rfind('\n'), text.size());
        const CalledMoves block(std::string_view(text).substr(0, whole), reading.moves_read + 1, rods);
        sink.take(block);
        reading.moves_read += block.moves.size();
        text.erase(0, whole + 1);
    }
    if (reading.moves_read > 0) reading.read_as = ReadAs{.wording = "moves.push([{from}, {to}])", .rods = rods};
    return reading;
}

}  // namespace hanoi
