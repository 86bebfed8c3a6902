#include "grader/platform/ci/junit.hpp"

#include <fmt/core.h>

#include <map>

#include "grader/platform/path_within.hpp"
#include "grader/platform/xml_text.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string junit_body(std::string_view text) {
    // GitLab would make a link of this in a student's words.
    return xml_text(replace_all(text, "[[ATTACHMENT|", "[ [ATTACHMENT|"));
}

// The format has no field for points. Jenkins shows properties; GitLab shows only the text.
std::string junit_points(std::string_view indent, double score, double max_score) {
    return fmt::format(R"({}<properties><property name="score" value="{}"/><property name="max_score" value="{}"/>)"
                       "</properties>\n",
                       indent, decimal_text(score, 4), decimal_text(max_score, 4));
}

std::string junit_outcome(const TestReport& test) {
    const std::string message = xml_attribute(test.headline);
    if (test.status == TestStatus::skipped) return fmt::format("      <skipped message=\"{}\"/>\n", message);
    if (test.status == TestStatus::passed)
        return fmt::format("      <system-out>{}</system-out>\n", junit_body(test.text));
    return fmt::format("      <{0} message=\"{1}\" type=\"{2}\">{3}</{0}>\n",
                       test.status == TestStatus::error ? "error" : "failure", message, test.code,
                       junit_body(test.text));
}

class JunitWriter {
public:
    explicit JunitWriter(std::string repository) : repository_(std::move(repository)) {}

    std::string suite_element(const SuiteReport& suite) {
        // Jenkins parts package from class at the last dot.
        std::string class_name = replace_all(suite.title, ".", "_");
        if (!suite.student.empty()) class_name += '.' + replace_all(suite.student, ".", "_");
        class_name = xml_attribute(class_name);
        // GitLab reads no text outside a case, so a score that needs explaining gets a case of its own.
        const bool explained = !suite.notes.empty();
        std::string xml =
            fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n",
                        xml_attribute(suite.student.empty() ? suite.title : suite.student),
                        suite.tests.size() + (explained ? 1 : 0), suite.count(TestStatus::failed),
                        suite.count(TestStatus::error), suite.count(TestStatus::skipped));
        xml += junit_points("    ", suite.score, suite.max_score);
        for (const TestReport& test : suite.tests) {
            xml += case_element(class_name, test, junit_points("      ", test.points, test.max_points));
        }
        if (explained) xml += case_element(class_name, {.name = "final score", .text = suite.summary()}, "");
        return xml + "  </testsuite>\n";
    }

private:
    std::string case_element(const std::string& class_name, const TestReport& test, const std::string& properties) {
        std::string name = xml_attribute(test.name);
        // Of cases with the same names GitLab keeps only the first.
        if (const int uses = ++uses_[{class_name, name}]; uses > 1) name += fmt::format(" ({})", uses);
        const std::string file = path_within(test.path, repository_);
        return fmt::format("    <testcase classname=\"{}\" name=\"{}\"{}>\n{}{}    </testcase>\n", class_name, name,
                           file.empty() ? "" : " file=\"" + xml_attribute(file) + '"', properties, junit_outcome(test));
    }

    std::string repository_;
    std::map<std::pair<std::string, std::string>, int> uses_;
};

}  // namespace

std::string junit_xml(const std::vector<SuiteReport>& suites, const std::string& repository) {
    JunitWriter writer(repository);
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    for (const SuiteReport& suite : suites) xml += writer.suite_element(suite);
    return xml + "</testsuites>\n";
}

}  // namespace hanoi
