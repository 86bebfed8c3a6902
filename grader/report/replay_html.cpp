#include "grader/report/replay_html.hpp"

#include "grader/report/report.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// The form of the data is the type Replay in assets/replay.js.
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

}  // namespace

void write_stacks(JsonWriter& json, const Position& position) {
    json.begin_array();
    for (const Stack& stack : position) {
        json.begin_array();
        for (const Disk disk : stack) json.value(disk.size * 256 + disk.colour);
        json.end_array();
    }
    json.end_array();
}

bool has_replay(const Result& result) {
    return !result.replay.empty() && (result.moves > 0 || result.fault);
}

void write_replay_figure(Html& html, const Result& result) {
    html.markup(R"(<div class="replay"><script type="application/json">)")
        .markup(replay_data(result))
        .markup("</script>");
    // Platforms that show a page with its scripts taken out still get the picture that matters.
    if (result.verdict != Verdict::solved) {
        html.element(R"(p class="small")", result.fault ? "The rods just before that move:" : "The rods at the end:");
        html.element("pre", draw_position(*result.puzzle, result.last_position, {}));
        html.element(R"(p class="small")", "The goal:")
            .element("pre", draw_position(*result.puzzle, result.puzzle->goal, {}));
    }
    html.markup("</div>");
}

}  // namespace hanoi
