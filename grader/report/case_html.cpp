#include "grader/report/case_html.hpp"

#include <fmt/format.h>

#include "grader/report/phrases.hpp"
#include "grader/report/report.hpp"
#include "grader/support/json_writer.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string_view tone_class(Tone tone) {
    constexpr std::array classes{"good", "partial", "bad", "neutral"};
    return classes[static_cast<std::size_t>(tone)];
}

std::string_view tone_sign(Tone tone) {
    constexpr std::array signs{"✓", "≈", "✕", "?"};
    return signs[static_cast<std::size_t>(tone)];
}

// The form of the data is the type Replay in assets/replay.js.
void write_stacks(JsonWriter& json, const Position& position) {
    json.begin_array();
    for (const Stack& stack : position) {
        json.begin_array();
        for (const Disk disk : stack) json.value(disk.size * 256 + disk.colour);
        json.end_array();
    }
    json.end_array();
}

std::string replay_data(const Result& result) {
    const Puzzle& puzzle = *result.puzzle;
    JsonWriter json;
    json.begin_object().member("rods", puzzle.rod_names).member("colours", puzzle.colour_names);
    json.member("sized", puzzle.sized).member("moves", result.moves).member("verdict", code_of(result.verdict));
    json.member("wasted", result.first_wasted_move);
    write_stacks(json.key("goal"), puzzle.goal);
    if (const std::optional<Fault>& fault = result.fault) {
        json.key("fault").begin_object().member("from", fault->attempted.from).member("to", fault->attempted.to);
        json.member("message", fault->message).end_object();
    }
    json.key("stretches").begin_array();
    for (const Stretch& stretch : result.replay) {
        static_assert(most_rods <= 16);
        constexpr std::string_view digits = "0123456789abcdef";
        std::string moves;
        for (const Move move : stretch.moves) moves.append({digits[move.from], digits[move.to]});
        write_stacks(json.begin_object().member("first", stretch.first_move).key("before"), stretch.before);
        json.member("moves", moves).end_object();
    }
    return replace_all(json.end_array().end_object().take(), "<", "\\u003c");
}

void write_replay_figure(Html& html, const Result& result) {
    html.markup(R"(<div class="replay"><script type="application/json">)")
        .markup(replay_data(result))
        .markup("</script>");
    // Platforms that show a page with its scripts taken out still get the picture that matters.
    if (result.verdict != Verdict::solved) {
        html.element(R"(p class="small")", result.fault ? "The rods just before that move:" : "The rods at the end:");
        html.element("pre", draw_position(*result.puzzle, result.last_position, {}));
    }
    html.markup("</div>");
}

void write_fact(Html& html, std::string_view name, std::string_view text) {
    if (!text.empty()) html.element("dt", name).element("dd", text);
}

void write_case_facts(Html& html, const ShownCase& shown) {
    const Result& result = *shown.result;
    html.markup(R"(<dl class="facts">)");
    if (tone_of(result.outcome()) != Tone::good) {
        write_fact(html, "Share", score_arithmetic(shown.terms));
        if (result.score > 0) {
            write_fact(html, "Points",
                       fmt::format("{} × {} = {}", decimal_text(result.score, 3), decimal_text(shown.mark.max_points),
                                   decimal_text(shown.mark.points)));
        }
    }
    if (ends_short_of_goal(result)) write_fact(html, "Goal", stacks_on_one_line(*result.puzzle, result.puzzle->goal));
    if (result.fault) write_fact(html, "Rule broken", code_as_words(code_of(result.fault->rule)));
    write_fact(html, "Moves", join(route_facts(result), " "));
    write_fact(html, "File", result.file);
    if (result.read_as) write_fact(html, "Read as", reading_summary(result));
    for (const std::string& warning : shown.notes) write_fact(html, "Note", as_sentence(warning));
    html.markup("</dl>");
}

void write_case_line(Html& html, std::string_view name, const CaseMark& mark) {
    write_outcome(html.element("b", name), mark.outcome);
    html.element(R"(span class="points")", points_text(mark.points, mark.max_points));
}

}  // namespace

std::string as_sentence(std::string text) {
    if (text.empty()) return text;
    if (text[0] >= 'a' && text[0] <= 'z' && !text.starts_with("n ")) text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text.ends_with('.') || text.ends_with('?') ? text : text + '.';
}

void write_outcome(Html& html, const CaseOutcome& outcome) {
    const Tone tone = tone_of(outcome);
    html.markup(R"(<span class="outcome )").markup(tone_class(tone)).markup(R"("><i aria-hidden="true">)");
    html.markup(tone_sign(tone)).markup("</i>").markup(outcome_label(outcome)).markup("</span>");
}

void write_case_signs(Html& html, const TaskView& task) {
    std::string label;
    std::string signs;
    const auto add = [&](const std::string& name, const CaseOutcome& outcome) {
        const Tone tone = tone_of(outcome);
        label.append(label.empty() ? "" : "; ").append(name).append(": ").append(outcome_label(outcome));
        signs.append(R"(<i class=")").append(tone_class(tone)).append(R"(">)").append(tone_sign(tone)).append("</i>");
    };
    for (const ShownCase& shown : task.cases)
        add("n = " + std::to_string(shown.result->n.value_or(0)), shown.mark.outcome);
    for (const CaseMark& hidden : task.hidden_cases) add("hidden", hidden.outcome);
    if (signs.empty()) return;
    html.markup(R"(<span class="signs" role="img" title=")")
        .text(label)
        .markup(R"(">)")
        .markup(signs)
        .markup("</span>");
}

void write_diagnoses(Html& html, const Result& result) {
    for (const Diagnosis& diagnosis : result.diagnosis) {
        html.markup(R"(<p class="callout">)").element("b", row_of(diagnosis.cause).heading).markup(" ");
        html.text(diagnosis.message).markup("</p>");
    }
}

void write_hidden_case(Html& html, const CaseMark& mark) {
    write_case_line(html.markup(R"(<div class="case"><div class="line">)"), "Hidden case", mark);
    html.markup("</div></div>\n");
}

bool write_case(Html& html, const ShownCase& shown, bool open) {
    const Result& result = *shown.result;
    html.markup(R"(<details class="case)").markup(tone_of(result.outcome()) == Tone::good ? "" : " failed");
    write_case_line(html.markup(open ? R"(" open>)" : R"(">)").markup(R"(<summary class="line">)"),
                    fmt::format("n = {}", result.n.value_or(0)), shown.mark);
    html.markup(R"(</summary><div class="body">)")
        .element(R"(p class="headline")", as_sentence(result_headline(result)));
    if (!result.run_message.empty()) {
        if (!shown.repeats_run_message) {
            html.element("pre", result.run_message);
        } else {
            html.element(R"(p class="small")", "Its message is the same as in an earlier case.");
        }
    }
    if (result.fault) {
        html.markup("<pre>").element(
            R"(span class="small")",
            fmt::format("{}line {}  ", result.from_program ? "output " : "", result.fault->line));
        html.text(printable(trim(result.fault->text), 200)).markup("</pre>");
    }
    if (const auto names = logs_rod_names(result); names && tone_of(result.outcome()) != Tone::good) {
        html.element(R"(p class="small")",
                     fmt::format("The rods are {} here; {}.", join(result.puzzle->rod_names, ", "), *names));
    }
    write_diagnoses(html, result);
    const bool has_replay = !result.replay.empty() && (result.moves > 0 || result.fault);
    if (has_replay) write_replay_figure(html, result);
    write_case_facts(html, shown);
    html.markup("</div></details>\n");
    return has_replay;
}

}  // namespace hanoi
