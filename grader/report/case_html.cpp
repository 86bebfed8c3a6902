#include "grader/report/case_html.hpp"

#include <fmt/core.h>

#include "grader/report/report.hpp"
#include "grader/report/wording.hpp"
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

void write_case_facts(Html& html, const CaseResult& graded, const Scoring& scoring) {
    const Result& result = graded.result;
    html.markup(R"(<dl class="facts">)");
    if (tone_of(result) != Tone::good) {
        write_fact(html, "Share", score_arithmetic(result, scoring));
        if (result.score > 0) {
            write_fact(html, "Points",
                       fmt::format("{} × {} = {}", decimal_text(result.score, 3), decimal_text(graded.max_points),
                                   decimal_text(graded.points)));
        }
    }
    if (ends_short_of_goal(result)) write_fact(html, "Goal", stacks_on_one_line(*result.puzzle, result.puzzle->goal));
    if (result.fault) write_fact(html, "Rule broken", code_as_words(code_of(result.fault->rule)));
    write_fact(html, "Moves", join(route_facts(result), " "));
    write_fact(html, "File", result.file);
    if (result.read_as) write_fact(html, "Read as", reading_summary(result));
    for (const std::string& warning : warnings_for_student(result)) write_fact(html, "Note", as_sentence(warning));
    html.markup("</dl>");
}

void write_case_line(Html& html, const CaseResult& graded) {
    const Result& result = graded.result;
    html.element("b", graded.hidden ? "Hidden case" : fmt::format("n = {}", result.n.value_or(0)));
    write_outcome(html, result);
    html.element(R"(span class="points")", points_text(graded.points, graded.max_points));
}

}  // namespace

std::string as_sentence(std::string text) {
    if (text.empty()) return text;
    if (text[0] >= 'a' && text[0] <= 'z' && !text.starts_with("n ")) text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text.ends_with('.') || text.ends_with('?') ? text : text + '.';
}

void write_outcome(Html& html, const Result& result) {
    const Tone tone = tone_of(result);
    html.markup(R"(<span class="outcome )").markup(tone_class(tone)).markup(R"("><i aria-hidden="true">)");
    html.markup(tone_sign(tone)).markup("</i>").markup(outcome_label(result)).markup("</span>");
}

void write_case_signs(Html& html, const StudentResult& student, const std::string& task) {
    std::string label;
    std::string signs;
    for (const CaseResult& graded : student.cases) {
        if (graded.task != task) continue;
        const Tone tone = tone_of(graded.result);
        label += label.empty() ? "" : "; ";
        label += graded.hidden ? "hidden" : "n = " + std::to_string(graded.result.n.value_or(0));
        label.append(": ").append(outcome_label(graded.result));
        signs.append(R"(<i class=")").append(tone_class(tone)).append(R"(">)").append(tone_sign(tone)).append("</i>");
    }
    if (signs.empty()) return;
    html.markup(R"(<span class="signs" role="img" title=")")
        .text(label)
        .markup(R"(">)")
        .markup(signs)
        .markup("</span>");
}

void write_diagnoses(Html& html, const Result& result) {
    for (const Diagnosis& diagnosis : result.diagnosis) {
        html.markup(R"(<p class="callout">)").element("b", diagnosis_heading(diagnosis)).markup(" ");
        html.text(diagnosis.message).markup("</p>");
    }
}

bool write_case(Html& html, const CaseResult& graded, const CaseHtmlOptions& options) {
    if (graded.hidden) {
        write_case_line(html.markup(R"(<div class="case"><div class="line">)"), graded);
        html.markup("</div></div>\n");
        return false;
    }
    const Result& result = graded.result;
    html.markup(R"(<details class="case)").markup(tone_of(result) == Tone::good ? "" : " failed");
    write_case_line(html.markup(options.open ? R"(" open>)" : R"(">)").markup(R"(<summary class="line">)"), graded);
    html.markup(R"(</summary><div class="body">)")
        .element(R"(p class="headline")", as_sentence(result_headline(result)));
    if (!result.run_message.empty()) {
        if (options.with_run_message) {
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
    if (const auto names = logs_rod_names(result); names && tone_of(result) != Tone::good) {
        html.element(R"(p class="small")",
                     fmt::format("The rods are {} here; {}.", join(result.puzzle->rod_names, ", "), *names));
    }
    write_diagnoses(html, result);
    const bool has_replay = !result.replay.empty() && (result.moves > 0 || result.fault);
    if (has_replay) write_replay_figure(html, result);
    write_case_facts(html, graded, options.scoring);
    html.markup("</div></details>\n");
    return has_replay;
}

}  // namespace hanoi
