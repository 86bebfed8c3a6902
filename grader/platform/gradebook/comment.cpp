#include "grader/platform/gradebook/comment.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grader/platform/xml_text.hpp"
#include "grader/report/wording.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// Opens our part of the cell, so that a regrade replaces that part alone, and the cell is never a formula.
constexpr std::string_view comment_opening = "Hanoi grader: ";

std::string task_sentence(const StudentResult& student, const TaskMark& task) {
    if (task.excused) return task.task + " excused.";
    std::string sentence =
        fmt::format("{} {} of {}", task.task, decimal_text(task.points), decimal_text(task.max_points));
    const auto faulty = std::ranges::find_if(student.cases, [&](const CaseResult& graded) {
        return graded.task == task.task && !graded.hidden && graded.result.verdict != Verdict::solved;
    });
    if (faulty != student.cases.end() && !task.given_points) {
        sentence += fmt::format(" (n = {}: {})", faulty->result.n.value_or(0), outcome_label(faulty->result));
    }
    return sentence + '.';
}

std::string with_html_references(std::string_view text) {
    std::string ascii;
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        ascii += next.code < 0x80 ? std::string(1, text[0]) : fmt::format("&#{};", std::uint32_t{next.code});
        text.remove_prefix(next.length);
    }
    return ascii;
}

}  // namespace

std::string gradebook_comment(const StudentResult& student, std::string_view old_comment, Charset charset) {
    std::vector<std::string> sentences;
    sentences.reserve(student.tasks.size() + student.steps.size() + student.comments.size());
    for (const TaskMark& task : student.tasks) sentences.push_back(task_sentence(student, task));
    for (const ScoreStep& step : student.steps) sentences.push_back(step.reason + '.');
    for (const Remark& comment : student.comments) {
        sentences.push_back(comment.task.empty() ? comment.text : comment.task + ": " + comment.text);
    }
    std::string ours = replace_all(xml_text(replace_all(join(sentences, " "), "\r", "")), "\n", "<br>");
    if (charset == Charset::windows_1252) ours = with_html_references(ours);
    const std::string_view theirs = trim(old_comment.substr(0, old_comment.find(comment_opening)));
    return fmt::format("{}{}{}{}", theirs, theirs.empty() ? "" : " ", comment_opening, ours);
}

}  // namespace hanoi
