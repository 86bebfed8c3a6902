#include <fmt/format.h>

#include "grader/platform/ci/github.hpp"
#include "grader/platform/markdown_text.hpp"
#include "grader/report/html.hpp"
#include "grader/report/phrases.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string_view status_symbol(const TestReport& test) {
    if (test.status == TestStatus::skipped) return "➖";
    if (test.is_wrong()) return "❌";
    return test.has_full_marks() ? "✅" : "🟡";
}

void add_class_table(std::vector<std::string>& pieces, const std::vector<SuiteReport>& suites) {
    pieces.emplace_back("| Student | Score | Passed |\n|---|--:|--:|\n");
    for (const SuiteReport& suite : suites) {
        pieces.push_back(fmt::format("| {} | {} | {} of {} |\n", markdown_text(suite.student), suite.score_text(),
                                     suite.count(TestStatus::passed), suite.tests.size()));
    }
    pieces.emplace_back("\n");
}

void add_suite_section(std::vector<std::string>& pieces, const SuiteReport& suite, const std::string& heading) {
    pieces.push_back(fmt::format("## {}: {}\n\n", markdown_text(heading), suite.score_text()));
    for (const std::string& note : suite.notes) pieces.push_back(markdown_text(note) + "\n\n");
    pieces.emplace_back("| | Case | Points | Result |\n|---|---|--:|---|\n");
    for (const TestReport& test : suite.tests) {
        pieces.push_back(fmt::format("| {} | {} | {} | {} |\n", status_symbol(test), markdown_text(test.name),
                                     points_text(test.points, test.max_points), markdown_text(test.headline)));
    }
    pieces.emplace_back("\n");
    for (const TestReport& test : suite.tests) {
        if (test.has_full_marks() || trim(test.text).find('\n') == std::string_view::npos) continue;
        // After the blank line <pre> opens a block that Markdown leaves alone, blank lines and all.
        pieces.push_back(fmt::format("<details><summary>{}</summary>\n\n<pre>{}</pre>\n</details>\n\n",
                                     Html().text(printable(test.name)).str(), Html().text(test.text).str()));
    }
}

}  // namespace

std::string github_summary(const std::vector<SuiteReport>& suites, std::size_t most_bytes) {
    std::vector<std::string> pieces;
    if (suites.size() > 1) add_class_table(pieces, suites);
    for (const SuiteReport& suite : suites) {
        add_suite_section(pieces, suite, suites.size() > 1 ? suite.student : suite.title);
    }
    constexpr std::string_view cut_short = "\nThe rest is in the step's log; a summary holds no more.\n";
    if (most_bytes < cut_short.size()) return "";
    std::string markdown;
    for (const std::string& piece : pieces) {
        if (markdown.size() + piece.size() + cut_short.size() > most_bytes) return markdown.append(cut_short);
        markdown += piece;
    }
    return markdown;
}

}  // namespace hanoi
