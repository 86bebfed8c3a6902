#include "grader/report/summary_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <span>

#include "grader/report/line_chart.hpp"
#include "grader/report/summary_table.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_size_ticks = 12;

struct PlottedGroup {
    std::string name;
    const TallyBySize* by_size = nullptr;
    Tally total;
    std::size_t look = 0;
};

std::string share_in_percent(double share) {
    return decimal_text(100 * share, 1) + '%';
}

// The groups with the most records, in the summary's order.
std::vector<PlottedGroup> groups_to_plot(const Summary& summary) {
    std::vector<std::string> fields = summary.fields();
    std::erase(fields, "n");
    std::vector<PlottedGroup> groups;
    for (const auto& [key, by_size] : summary.groups()) {
        std::vector<std::string> values;
        for (const GroupValue& value : key) {
            const bool is_bare = value.number || value.is_null();
            values.push_back((is_bare ? printable(fields[values.size()], 40) + ' ' : "") + value.shown());
        }
        PlottedGroup& group = groups.emplace_back(
            PlottedGroup{values.empty() ? "All records" : join(values, " · "), &by_size, {}, groups.size()});
        for (const auto& [n, tally] : by_size) group.total.add(tally);
    }
    std::ranges::stable_sort(groups, std::greater{}, [](const PlottedGroup& group) { return group.total.records; });
    groups.resize(std::min(groups.size(), distinct_line_looks));
    std::ranges::sort(groups, {}, &PlottedGroup::look);
    for (std::size_t index = 0; index < groups.size(); ++index) groups[index].look = index;
    return groups;
}

// Draws every chart of the page on the same scales.
class SummaryCharts {
public:
    explicit SummaryCharts(const std::vector<PlottedGroup>& groups) {
        for (const PlottedGroup& group : groups) {
            for (const auto& [n, tally] : *group.by_size) {
                if (n) sizes_.insert(*n);
            }
            if (!group.total.fault_moves.empty())
                doublings_ = std::max(doublings_, doublings_of(group.total.fault_moves.rbegin()->first) + 1);
        }
    }

    void add_share_solved(Html& html, std::span<const PlottedGroup> groups) const {
        LineChart chart = chart_of("The share solved against n", groups, [](const Tally& tally) {
            return ChartPoint{.up = tally.share_solved(),
                              .tip = fmt::format("{} of {} solved", grouped(tally.solved), grouped(tally.records))};
        });
        for (int percent = 0; percent <= 100; percent += groups.size() > 1 ? 25 : 50)
            chart.up.push_back({percent / 100.0, fmt::format("{}%", percent)});
        add_line_chart(html, chart);
    }

    void add_median_fault(Html& html, std::span<const PlottedGroup> groups) const {
        if (doublings_ == 0) {
            html.element("p", "No record has an illegal move.");
            return;
        }
        const auto top = static_cast<double>(doublings_);
        LineChart chart = chart_of("The median first illegal move against n", groups, [&](const Tally& tally) {
            const std::optional<double> median = tally.median_fault_move();
            return median ? std::optional(
                                ChartPoint{.up = std::log2(*median) / top, .tip = "move " + decimal_text(*median, 1)})
                          : std::nullopt;
        });
        for (std::size_t step = 0; step <= doublings_; step += 1 + doublings_ / 8)
            chart.up.push_back({static_cast<double>(step) / top, grouped(std::uint64_t{1} << step)});
        add_line_chart(html, chart);
    }

    // A bar for move 1, for moves 2 to 3, 4 to 7, and so on.
    void add_fault_spread(Html& html, const Tally& tally) const {
        if (tally.fault_moves.empty()) {
            html.element(R"(p class="small")", "No illegal move");
            return;
        }
        std::vector<std::uint64_t> counts(doublings_);
        for (const auto& [move, count] : tally.fault_moves) counts[doublings_of(move)] += count;
        const auto most = static_cast<double>(std::ranges::max(counts));
        html.element(R"(p class="small")", "Records by their first illegal move").markup(R"(<ol class="spans">)");
        for (std::size_t step = 0; step < counts.size(); ++step) {
            const std::uint64_t first = std::uint64_t{1} << step;
            html.markup("<li>").element("span", step == 0 ? "1" : grouped(first) + "–" + grouped(2 * first - 1));
            html.bar(static_cast<double>(counts[step]) / most).element("span", grouped(counts[step])).markup("</li>");
        }
        html.markup("</ol>");
    }

private:
    static std::size_t doublings_of(std::uint64_t move) { return static_cast<std::size_t>(std::bit_width(move >> 1U)); }

    double place_of(int n) const {
        const int span = *sizes_.rbegin() - *sizes_.begin();
        return span == 0 ? 0.5 : static_cast<double>(n - *sizes_.begin()) / span;
    }

    LineChart chart_of(std::string description, std::span<const PlottedGroup> groups, const auto& point_of) const {
        LineChart chart{std::move(description), "n"};
        for (const int n : sizes_) {
            if (chart.across.empty() || place_of(n) - chart.across.back().place >= 1.0 / most_size_ticks)
                chart.across.push_back({place_of(n), std::to_string(n)});
        }
        for (const PlottedGroup& group : groups) {
            ChartLine& line = chart.lines.emplace_back(ChartLine{group.look});
            for (const auto& [n, tally] : *group.by_size) {
                const std::optional<ChartPoint> point = point_of(tally);
                if (n && point)
                    line.points.push_back(
                        {place_of(*n), point->up, fmt::format("{}, n = {}: {}", group.name, *n, point->tip)});
            }
        }
        return chart;
    }

    std::set<int> sizes_;
    std::size_t doublings_ = 0;  // 2 to this power is past every fault
};

Html headline_figures(const Summary& summary) {
    const Tally& total = summary.total();
    Html html;
    const auto add = [&](std::string_view name, const std::string& value) {
        html.markup("<div>").element("dt", name).element("dd", value).markup("</div>");
    };
    add("Records", grouped(total.records));
    add("Solved", share_in_percent(total.share_solved()));
    if (summary.counts_slips()) add("Solved with slips", grouped(total.solved_with_slips));
    add("Unreadable", grouped(total.unreadable));
    add("Mean score", fmt::format("{:.3f}", total.mean_score()));
    return html;
}

Html summary_table_html(const Summary& summary) {
    const std::vector<std::vector<std::string>> lines = summary_cells(summary);
    Html html;
    html.markup("<table><thead><tr>");
    for (std::size_t column = 0; column < lines.front().size(); ++column) {
        const bool is_field = column < summary.fields().size();
        html.element(is_field ? R"(th scope="col")" : R"(th scope="col" class="count")",
                     is_field ? lines.front()[column] : replace_all(lines.front()[column], "_", " "));
    }
    html.markup("</tr></thead><tbody>");
    for (const std::vector<std::string>& line : std::span(lines).subspan(1)) {
        html.markup("<tr>");
        for (std::size_t column = 0; column < line.size(); ++column)
            html.element(column < summary.fields().size() ? R"(td dir="auto")" : R"(td class="count")", line[column]);
        html.markup("</tr>");
    }
    html.markup("</tbody></table>");
    return html;
}

}  // namespace

std::string summary_as_page(const Summary& summary, const std::string& puzzle_title) {
    const std::vector<PlottedGroup> groups = groups_to_plot(summary);
    const SummaryCharts charts(groups);
    Html solved;
    Html faults;
    Html legend;
    Html cards;
    charts.add_share_solved(solved, groups);
    charts.add_median_fault(faults, groups);
    legend.markup(R"(<ul class="key">)");
    for (const PlottedGroup& group : groups) {
        add_line_sample(legend.markup("<li>"), group.look);
        legend.element(R"(span dir="auto")", group.name).markup("</li>");
        cards.markup(R"(<section class="card">)").element(R"(h3 dir="auto")", group.name);
        cards.element(R"(p class="small")",
                      fmt::format("{} of {} solved ({})", grouped(group.total.solved), grouped(group.total.records),
                                  share_in_percent(group.total.share_solved())));
        charts.add_share_solved(cards, {&group, 1});
        charts.add_fault_spread(cards, group.total);
        cards.markup("</section>");
    }
    legend.markup("</ul>");
    if (groups.size() < summary.groups().size()) {
        legend.element(R"(p class="small")", fmt::format("The charts show the {} largest of {}; the table has all.",
                                                         groups.size(), counted(summary.groups().size(), "group")));
    }
    return filled_page("summary.html", {{"title", Html().text(puzzle_title).str()},
                                        {"fields", Html().text(join(summary.fields(), ", ")).str()},
                                        {"style", compact_assets({"page.css", "summary.css"})},
                                        {"figures", headline_figures(summary).str()},
                                        {"solved", solved.str()},
                                        {"faults", faults.str()},
                                        {"legend", legend.str()},
                                        {"cards", cards.str()},
                                        {"table", summary_table_html(summary).str()}});
}

}  // namespace hanoi
