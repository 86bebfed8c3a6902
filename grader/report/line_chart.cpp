#include "grader/report/line_chart.hpp"

#include <fmt/format.h>

#include <array>

namespace hanoi {
namespace {

constexpr std::array<std::string_view, 8> marker_paths{"M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
                                                       "M-4-4h8v8h-8z",
                                                       "M0-5l5 9h-10z",
                                                       "M0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z",
                                                       "M0 5l5-9h-10z",
                                                       "M-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
                                                       "M5 0l-9 5v-10z",
                                                       "M-5-4h10l-10 8h10z"};
constexpr std::size_t dash_kinds = 3;
static_assert(marker_paths.size() * dash_kinds == distinct_line_looks);

// The two counts share no factor, so neighbours differ in both and no pair comes twice.
std::string look_classes(std::size_t look) {
    return fmt::format("series hue-{} dashes-{}", look % marker_paths.size(), look % dash_kinds);
}

void add_marker(Html& html, std::size_t look, double x, double y, std::string_view tip) {
    html.markup(
        fmt::format(R"(<svg x="{:.2f}%" y="{:.2f}%"><path d="{}">)", x, y, marker_paths[look % marker_paths.size()]));
    if (!tip.empty()) html.element("title", tip);
    html.markup("</path></svg>");
}

void add_stroke(Html& html, double x1, double y1, double x2, double y2) {
    html.markup(fmt::format(R"(<line x1="{:.2f}%" y1="{:.2f}%" x2="{:.2f}%" y2="{:.2f}%"/>)", x1, y1, x2, y2));
}

}  // namespace

void add_line_chart(Html& html, const LineChart& chart) {
    const auto x_of = [](double across) { return 3 + 94 * across; };
    const auto y_of = [](double up) { return 100 - 100 * up; };
    html.markup(R"(<div class="chart"><svg role="img" aria-label=")")
        .text(chart.description)
        .markup(R"("><g class="axes">)");
    for (const ChartTick& tick : chart.up) {
        add_stroke(html, 0, y_of(tick.place), 100, y_of(tick.place));
        html.element(fmt::format(R"(text x="-6" y="{:.2f}%" dy="4" text-anchor="end")", y_of(tick.place)), tick.label);
    }
    for (const ChartTick& tick : chart.across)
        html.element(fmt::format(R"(text x="{:.2f}%" y="100%" dy="20" text-anchor="middle")", x_of(tick.place)),
                     tick.label);
    html.element(R"(text x="50%" y="100%" dy="36" text-anchor="middle")", chart.across_title).markup("</g>");
    for (const ChartLine& line : chart.lines) {
        html.markup(fmt::format(R"(<g class="{}">)", look_classes(line.look)));
        for (std::size_t index = 1; index < line.points.size(); ++index) {
            const ChartPoint& from = line.points[index - 1];
            const ChartPoint& to = line.points[index];
            add_stroke(html, x_of(from.across), y_of(from.up), x_of(to.across), y_of(to.up));
        }
        for (const ChartPoint& point : line.points)
            add_marker(html, line.look, x_of(point.across), y_of(point.up), point.tip);
        html.markup("</g>");
    }
    html.markup("</svg></div>");
}

void add_line_sample(Html& html, std::size_t look) {
    html.markup(fmt::format(R"(<svg class="sample {}" aria-hidden="true">)", look_classes(look)));
    add_stroke(html, 0, 50, 100, 50);
    add_marker(html, look, 50, 50, "");
    html.markup("</svg>");
}

}  // namespace hanoi
