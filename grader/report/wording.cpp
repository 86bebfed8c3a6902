#include "grader/report/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grader/judge/advice.hpp"
#include "grader/report/report.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string solved_headline(const Result& result) {
    std::string solved = "solved in " + counted(result.moves, "move");
    if (!result.reference_moves) return solved;
    if (*result.reference_moves == result.moves) {
        return solved + (result.reference_proven ? ", the fewest possible" : ", as many as the reference");
    }
    return fmt::format("{}; the {} solution has {}", solved, result.reference_proven ? "shortest" : "reference",
                       grouped(result.reference_moves->to_string()));
}

std::string moves_headline(const Result& result) {
    switch (result.verdict) {
        case Verdict::solved:
            return solved_headline(result);
        case Verdict::illegal:
            return fmt::format("move {} is illegal: {}", grouped(result.fault->move), result.fault->message);
        case Verdict::wrong_goal:
            return fmt::format("wrong goal: after {} {}", counted(result.moves, "legal move"),
                               misplaced_stacks(*result.puzzle, result.last_position));
        case Verdict::incomplete:
            return fmt::format(
                "incomplete: after {} the goal is {}", counted(result.moves, "legal move"),
                result.remaining ? "still " + grouped(result.remaining->to_string()) + " away" : "not reached");
        case Verdict::no_moves:
            return "no moves were found";
        case Verdict::unreadable:
            return "unreadable: the moves could not be read with certainty";
        case Verdict::missing:
            break;
    }
    return "missing: nothing was handed in for this case";
}

std::string share_text(double share) {
    return decimal_text(share, 3);
}

std::string moves_arithmetic(const Result& result, const Scoring& scoring) {
    switch (result.verdict) {
        case Verdict::solved:
            if (!result.longer_than_reference() || scoring.shortest == 0) return "1 for solving";
            return fmt::format("{} for solving + {} × {}/{} for length", share_text(scoring.solved),
                               share_text(scoring.shortest), grouped(result.reference_moves->to_string()),
                               grouped(result.moves));
        case Verdict::wrong_goal:
            return share_text(scoring.wrong_goal) + " for the right stacks on the wrong rods";
        case Verdict::illegal:
        case Verdict::incomplete:
            if (!result.remaining || !result.start_distance) return "0, as no progress is known";
            if (*result.remaining >= *result.start_distance) return "0, as the legal moves end no nearer the goal";
            return fmt::format("{} for progress × {}/{} of the way", share_text(scoring.progress),
                               grouped((*result.start_distance - *result.remaining).to_string()),
                               grouped(result.start_distance->to_string()));
        default:
            return "0, with no moves to judge";
    }
}

}  // namespace

Tone tone_of(const Result& result) {
    if (result.run_fault) return Tone::bad;
    switch (result.verdict) {
        case Verdict::solved:
            return result.longer_than_reference() ? Tone::partial : Tone::good;
        case Verdict::unreadable:
        case Verdict::missing:
            return Tone::neutral;
        default:
            return Tone::bad;
    }
}

std::string_view outcome_label(const Result& result) {
    constexpr std::array verdicts{"solved",   "illegal move", "wrong goal", "incomplete",
                                  "no moves", "unreadable",   "missing"};
    constexpr std::array faults{"compile error", "crash",           "out of time",
                                "out of memory", "too much output", "missing function"};
    if (result.run_fault) return faults[static_cast<std::size_t>(*result.run_fault)];
    if (tone_of(result) == Tone::partial) return "solved, but long";
    return verdicts[static_cast<std::size_t>(result.verdict)];
}

std::string_view run_fault_text(RunFault fault) {
    constexpr std::array texts{"the program did not compile",  "the program crashed",
                               "the program ran out of time",  "the program ran out of memory",
                               "the program printed too much", "the function that the task calls was not found"};
    return texts[static_cast<std::size_t>(fault)];
}

std::string result_headline(const Result& result) {
    if (!result.run_fault) return printable(moves_headline(result));
    const std::string_view fault = run_fault_text(*result.run_fault);
    if (result.moves == 0 && !result.fault) return std::string(fault);
    return fmt::format("{}; in what it printed, {}", fault, printable(moves_headline(result)));
}

std::string code_as_words(std::string_view code) {
    return replace_all(code, "_", " ");
}

std::string_view diagnosis_heading(const Diagnosis& diagnosis) {
    if (diagnosis.code == "smallest_failure") return "Where to start";
    return diagnosis.code == "detour" ? "What could be cut" : likely_cause_heading;
}

std::vector<std::string> route_facts(const Result& result) {
    std::vector<std::string> facts;
    if (result.verdict == Verdict::solved) return facts;
    if (result.first_wasted_move) {
        facts.push_back(fmt::format("Move {} is the first that does not bring the goal nearer.",
                                    grouped(*result.first_wasted_move)));
    }
    if (result.fault && result.start_distance && Count(result.moves_read) < *result.start_distance &&
        !result.run_fault) {
        facts.push_back(fmt::format("The log has {} in all, and no solution has fewer than {}.",
                                    counted(result.moves_read, "move"), grouped(result.start_distance->to_string())));
    }
    return facts;
}

std::optional<std::string> logs_rod_names(const Result& result) {
    if (!result.puzzle || !result.read_as) return std::nullopt;
    const std::vector<std::string>& names = result.read_as->rods;
    if (names.empty() || names == result.puzzle->rod_names) return std::nullopt;
    return "the log calls them " + printable(join(names, ", "));
}

std::string reading_summary(const Result& result) {
    const ReadAs& read_as = *result.read_as;
    std::vector<std::string> parts;
    if (!read_as.wording.empty()) parts.push_back(in_quotes(read_as.wording));
    if (logs_rod_names(result)) {
        parts.push_back(fmt::format("rods {} for {}", join(read_as.rods, ", "), join(result.puzzle->rod_names, ", ")));
    }
    if (!read_as.disks.empty()) parts.push_back("disks " + read_as.disks);
    if (read_as.lines_left_out > 0) {
        parts.push_back(counted(read_as.lines_left_out, "line") + " left out");
        if (!read_as.left_out.empty()) {
            const LeftOutLine& first = read_as.left_out.front();
            parts.back() += fmt::format(" ({}line {}: \"{}\")", read_as.lines_left_out > 1 ? "first, " : "", first.line,
                                        printable(trim(first.text), 40));
        }
    }
    return join(parts, "; ");
}

std::string score_arithmetic(const Result& result, const Scoring& scoring) {
    if (result.run_fault == RunFault::timeout) return "0, as a program that runs out of time earns nothing";
    std::string text = moves_arithmetic(result, scoring);
    if (result.run_fault && result.score > 0) {
        text += fmt::format(", and at most {} where the program fails", share_text(scoring.progress));
    }
    const bool is_worked_out = text.find("×") != std::string::npos || (result.run_fault && result.score > 0);
    return is_worked_out ? text + " = " + share_text(result.score) : text;
}

std::string points_text(double points, double most) {
    return decimal_text(points) + " / " + decimal_text(most);
}

std::string student_label(const StudentResult& student) {
    return student.name.empty() || student.name == student.id ? student.id : student.name + " (" + student.id + ")";
}

std::vector<std::string> warnings_for_student(const Result& result) {
    // Whoever handed in a log that cannot be read, or was not found, needs to know why.
    if (result.verdict == Verdict::unreadable || result.verdict == Verdict::missing) return result.warnings;
    std::vector<std::string> shown;
    for (const std::string& warning : result.warnings) {
        const bool for_review = std::ranges::find(result.review_reasons, warning) != result.review_reasons.end();
        if (!for_review && warning.find(" --") == std::string::npos) shown.push_back(warning);
    }
    return shown;
}

std::optional<std::string> task_note(const Task& task, const TaskMark& mark) {
    if (mark.excused) return "excused: this task does not count";
    if (task.manual)
        return mark.awaits_points ? "your instructor has yet to mark this task" : "marked by your instructor";
    if (decimal_text(mark.points) == decimal_text(mark.automatic_points)) return std::nullopt;
    return fmt::format("changed by your instructor from {} to {}", decimal_text(mark.automatic_points),
                       decimal_text(mark.points));
}

const CaseResult* telling_case(const StudentResult& student, const std::string& task) {
    for (const bool hidden : {false, true}) {
        for (const Tone tone : {Tone::bad, Tone::neutral, Tone::partial}) {
            const auto found = std::ranges::find_if(student.cases, [&](const CaseResult& graded) {
                return graded.hidden == hidden && tone_of(graded.result) == tone && graded.task == task;
            });
            if (found != student.cases.end()) return &*found;
        }
    }
    return nullptr;
}

bool repeats_run_message(const StudentResult& student, std::size_t case_index) {
    const std::string& message = student.cases[case_index].result.run_message;
    const auto earlier = std::span(student.cases).first(case_index);
    return !message.empty() && std::ranges::any_of(earlier, [&](const CaseResult& graded) {
        return !graded.hidden && graded.result.run_message == message;
    });
}

}  // namespace hanoi
