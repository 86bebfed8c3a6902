// One result for a terminal: for whoever runs `check`, and for the student whose case it is.
#include <fmt/core.h>

#include "grader/report/text_layout.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// "moves.txt:4: hanoi, n = 3", with the file and line in the form that editors jump to.
std::string result_subject(const Result& result) {
    std::string subject = result.file == "-" ? "standard input" : printable(result.file);
    if (result.record) {
        subject += fmt::format(":{}", result.record->line);
        for (const auto& [name, value] : result.record->kept)
            subject += " " + printable(name) + "=" + printable(value, 60);
    } else if (result.fault && !subject.empty()) {
        subject += (result.from_program ? ", output line " : ":") + std::to_string(result.fault->line);
    }
    if (!subject.empty()) subject += ": ";
    subject += printable(result.spec, 60);
    return result.n ? fmt::format("{}, n = {}", subject, *result.n) : subject;
}

std::string heading_line(const Result& result, TextStyle style) {
    return inked(result_subject(result), Ink::bold, style) + ": " +
           inked(result_headline(result), ink_of(tone_of(result)), style);
}

std::string last_position_text(const Result& result, const std::string& when, TextStyle style) {
    const std::optional<std::string> names = logs_rod_names(result);
    return fmt::format("  The rods {}{}:\n{}", when, names ? " (" + *names + ")" : "",
                       draw_position(*result.puzzle, result.last_position, style));
}

std::string where_it_went_wrong(const Result& result, TextStyle style) {
    if (result.fault) {
        const Fault& fault = *result.fault;
        return fmt::format("  {:>4} | {}\n{}  Rule broken: {}\n", fault.line, printable(trim(fault.text), 160),
                           last_position_text(result, "just before move " + grouped(fault.move), style),
                           code_of(fault.rule));
    }
    if (!ends_short_of_goal(result)) return "";
    return last_position_text(result, "at the end", style) +
           "  The goal: " + stacks_on_one_line(*result.puzzle, result.puzzle->goal) + '\n';
}

std::string run_message_lines(std::string_view message) {
    std::string text;
    for (const std::string_view line : split(trim(message), '\n')) {
        text += "       | " + printable(line.ends_with('\r') ? line.substr(0, line.size() - 1) : line, 200) + '\n';
    }
    return text;
}

std::string result_details(const Result& result, const std::vector<std::string>& warnings,
                           const CaseTextOptions& options, TextStyle style) {
    const auto is_new = [&](const std::string& words) {
        return options.said == nullptr || options.said->insert(words).second;
    };
    std::string text =
        options.with_run_message && !result.run_message.empty() ? run_message_lines(result.run_message) : "";
    text += where_it_went_wrong(result, style);
    for (const std::string& fact : route_facts(result)) text += "  " + fact + '\n';
    for (const Diagnosis& diagnosis : result.diagnosis) {
        const std::string heading = fmt::format("{} ({})", diagnosis_heading(diagnosis), printable(diagnosis.code));
        text += labelled_paragraph(inked(heading, Ink::cyan, style),
                                   is_new(diagnosis.message) ? printable(diagnosis.message) : "as above.");
    }
    for (const std::string& warning : warnings) {
        if (is_new(warning))
            text += fmt::format("  {}: {}\n", inked("Warning", Ink::yellow, style), printable(warning));
    }
    if (const std::string reading = result.read_as ? reading_summary(result) : ""; !reading.empty()) {
        text += inked("  Read as: " + printable(reading), Ink::faint, style) + '\n';
    }
    return text;
}

std::string score_suffix(const Result& result) {
    return fmt::format(" (score {})", decimal_text(result.score, 3));
}

}  // namespace

std::string result_text(const Result& result, TextStyle style) {
    return heading_line(result, style) + score_suffix(result) + '\n' +
           result_details(result, result.warnings, {}, style);
}

std::string result_brief(const Result& result, TextStyle style) {
    std::string text = heading_line(result, style) + score_suffix(result);
    for (const Diagnosis& diagnosis : result.diagnosis) text += " [" + printable(diagnosis.code) + "]";
    for (const std::string& reason : result.review_reasons) text += "\n  " + printable(reason);
    return text + '\n';
}

std::string case_text(const CaseResult& graded, TextStyle style, const CaseTextOptions& options) {
    const Result& result = graded.result;
    const std::string points = fmt::format(" ({} points)\n", points_text(graded.points, graded.max_points));
    if (graded.hidden) return "hidden case: " + inked(outcome_label(result), ink_of(tone_of(result)), style) + points;
    std::string text = heading_line(result, style) + points;
    const std::vector<std::string> warnings = warnings_for_student(result);
    if (tone_of(result) == Tone::good && warnings.empty()) return text;
    text += result_details(result, warnings, options, style);
    if (options.scoring != nullptr && result.moves_read > 0 && tone_of(result) != Tone::good) {
        text += "  Share of the points: " + score_arithmetic(result, *options.scoring) + '\n';
    }
    return text;
}

}  // namespace hanoi
