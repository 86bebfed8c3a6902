#include "grader/batch/judge_call.hpp"

#include <algorithm>

#include "grader/judge/judge.hpp"
#include "grader/judge/run_judge.hpp"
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

}  // namespace

Result judge_call(ByteSource& source, const Casebook& book, int n, const std::string& file) {
    const Case& known = book.at(n);
    const std::vector<std::string>& rods = book.options().rods.empty() ? known.puzzle->rod_names : book.options().rods;
    RunJudge judge(known, &book.spec());
    std::string text;
    std::uint64_t next_line = 1;
    for (bool at_end = false; !at_end;) {
        // Blocks are filled to one size, so that the judge sees the same blocks however the bytes arrived.
        std::size_t filled = text.size();
        text.resize(call_block_bytes);
        while (filled < text.size() && !at_end) {
            const std::size_t count = source.read(std::span(text).subspan(filled));
            filled += count;
            at_end = count == 0;
        }
        text.resize(filled);
        if (text.empty()) break;
        const std::size_t whole = std::min(text.rfind('\n'), text.size());
        const CalledMoves block(std::string_view(text).substr(0, whole), next_line, rods);
        judge.take(block);
        next_line += block.moves.size();
        text.erase(0, whole + 1);
    }
    Result result = unjudged_result(known, Verdict::no_moves, file);
    if (next_line > 1) result.read_as = ReadAs{.wording = "moves.push([{from}, {to}])", .rods = rods};
    judge.conclude(result);
    return result;
}

}  // namespace hanoi
