#include <fmt/core.h>

#include "grader/report/report.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

std::string draw_position(const Puzzle& puzzle, const Position& position, TextStyle /*style*/) {
    std::string text;
    for (Rod rod = 0; rod < puzzle.rod_count(); ++rod) {
        text += fmt::format("  {}:", puzzle.rod_names[rod]);
        for (const Disk disk : position[rod]) text += fmt::format(" {}{}", disk.size, puzzle.colour_names[disk.colour]);
        text += '\n';
    }
    return text;
}

std::string result_headline(const Result& result) {
    if (result.fault) return fmt::format("move {} is illegal: {}", result.fault->move, result.fault->message);
    return fmt::format("{} after {}", code_of(result.verdict), counted(result.moves, "move"));
}

std::string result_text(const Result& result, TextStyle style) {
    std::string text = printable(result.file);
    if (result.fault) text += fmt::format(":{}", result.fault->line);
    text += fmt::format(": {} (score {})\n", result_headline(result), decimal_text(result.score, 3));
    if (result.fault) {
        text += fmt::format("  {} | {}\n", result.fault->line, printable(result.fault->text, 100));
        text += draw_position(*result.puzzle, result.last_position, style);
        text += fmt::format("  rule: {}\n", code_of(result.fault->rule));
    }
    for (const std::string& warning : result.warnings) text += fmt::format("  warning: {}\n", printable(warning));
    return text;
}

}  // namespace hanoi
