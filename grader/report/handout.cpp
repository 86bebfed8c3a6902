#include "grader/report/handout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/report/report.hpp"
#include "grader/source/student_sources.hpp"
#include "grader/spec/catalogue.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string listed_in_prose(std::vector<std::string> items) {
    if (items.size() > 1) {
        items[items.size() - 2] += " and " + items.back();
        items.pop_back();
    }
    return join(items, ", ");
}

std::string length_in_words(const Count& moves) {
    return grouped(moves.to_string()) + (moves == 1 ? " move" : " moves");
}

std::string size_rule_sentence(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    if (rules.size == SizeRule::any || (!puzzle.sized && rules.size != SizeRule::smaller)) {
        if (rules.colour == ColourRule::any) return "Any disk may be put on any other.";
        return puzzle.sized ? "The sizes of the disks do not matter." : "";
    }
    if (rules.size == SizeRule::smaller) return "A disk may be put only on an empty rod or on a larger disk.";
    if (rules.size == SizeRule::larger_by_at_most && rules.size_slack > 0) {
        return fmt::format("A disk may lie above smaller ones, but may be at most {} larger than any disk beneath it.",
                           counted(rules.size_slack, "size"));
    }
    return "A disk may be put only on an empty rod, on a larger disk or on a disk of its own size.";
}

std::string colour_rule_sentence(ColourRule rule) {
    if (rule == ColourRule::any) return "";
    return rule == ColourRule::same ? "A disk may not be put on a disk of another colour."
                                    : "A disk may not be put directly on a disk of its own colour.";
}

std::string allowed_moves_sentence(const Puzzle& puzzle) {
    if (allows_every_move(puzzle)) return "";
    std::vector<std::string> both_ways;
    std::vector<std::string> one_way;
    for (Rod from = 0; from < puzzle.rod_count(); ++from) {
        for (Rod to = 0; to < puzzle.rod_count(); ++to) {
            if (!puzzle.rules.allows({from, to})) continue;
            if (!puzzle.rules.allows({to, from})) {
                one_way.push_back(fmt::format("from {} to {}", puzzle.rod_names[from], puzzle.rod_names[to]));
            } else if (from < to) {
                both_ways.push_back(fmt::format("between {} and {}", puzzle.rod_names[from], puzzle.rod_names[to]));
            }
        }
    }
    std::vector<std::string> kinds;
    if (!both_ways.empty()) kinds.push_back(listed_in_prose(both_ways) + ", in either direction");
    if (!one_way.empty()) kinds.push_back(listed_in_prose(one_way) + ", never back");
    return kinds.empty() ? "No move is allowed." : "Disks may move only " + join(kinds, "; and ") + ".";
}

std::string capacity_sentence(const Puzzle& puzzle) {
    std::vector<std::string> limits;
    for (Rod rod = 0; rod < puzzle.rod_count(); ++rod) {
        const std::size_t room = puzzle.rules.capacity_of(rod);
        if (room >= most_disks) continue;
        limits.push_back(fmt::format("{} holds {}", puzzle.rod_names[rod],
                                     room == 0 ? "no disks" : "at most " + counted(room, "disk")));
    }
    return limits.empty() ? "" : "Rod " + listed_in_prose(limits) + ".";
}

std::string alike_disks_sentence(const Puzzle& puzzle) {
    const std::vector<Disk> disks = all_disks(puzzle.start);
    if (std::ranges::adjacent_find(disks) == disks.end()) return "";
    const char* const likeness = !puzzle.sized ? "colour" : puzzle.colour_names.size() > 1 ? "size and colour" : "size";
    return fmt::format("Disks of the same {} are interchangeable.", likeness);
}

const std::vector<std::string>& rods_in_moves(const Task& task) {
    return task.log_options.rods.empty() ? task.spec->base.rod_names : task.log_options.rods;
}

std::string text_lines_printable(std::string_view text) {
    std::string lines;
    for (const std::string_view line : split(text, '\n')) lines += printable(line) + '\n';
    return lines;
}

}  // namespace

std::vector<std::string> rule_sentences(const Puzzle& puzzle) {
    std::vector<std::string> rules{"A move takes the top disk of one rod and puts it on top of another rod.",
                                   size_rule_sentence(puzzle),
                                   colour_rule_sentence(puzzle.rules.colour),
                                   allowed_moves_sentence(puzzle),
                                   capacity_sentence(puzzle),
                                   alike_disks_sentence(puzzle)};
    std::erase(rules, "");
    return rules;
}

std::string reference_sentence(const ReferenceSummary& reference) {
    if (!reference.moves) return reference.proven ? "There is no solution." : "No solution is known.";
    const std::string length = length_in_words(*reference.moves);
    return reference.proven ? fmt::format("The shortest solution has {}.", length)
                            : fmt::format("There is a solution of {}; a shorter one has not been ruled out.", length);
}

std::vector<std::string> task_rule_sentences(const Task& task) {
    std::vector<std::string> rules;
    if (task.log_options.any_target) rules.emplace_back("The stacks may end on other rods that the rules treat alike.");
    if (rods_in_moves(task) != task.spec->base.rod_names) {
        rules.push_back(fmt::format("In your moves, call the rods {} where the drawing has {}.",
                                    join(rods_in_moves(task), ", "), join(task.spec->base.rod_names, ", ")));
    }
    return rules;
}

std::string move_wording(const Task& task) {
    return task.log_options.pattern.empty() ? "{from} -> {to}" : task.log_options.pattern;
}

std::string logged_line(const Task& task, Move move, Disk disk) {
    const std::vector<std::string>& rods = rods_in_moves(task);
    const std::string line =
        replace_all(replace_all(move_wording(task), "{any}", "next"), "{disk}", std::to_string(disk.size));
    return replace_all(replace_all(line, "{from}", rods[move.from]), "{to}", rods[move.to]) + '\n';
}

RunDescription how_it_is_run(const Task& task) {
    const std::string answer = task.answer == Answer::count ? "the fewest moves, as one number" : "the moves";
    std::string terms = task.requires_recursion ? "It must be recursive. " : "";
    if (!task.provided.empty()) {
        std::vector<std::string> names = task.provided;
        for (std::string& name : names) name = std::string(base_name_of(name));
        terms += fmt::format("It is run together with the course's {}. ", listed_in_prose(names));
    }
    if (task.auto_call) terms += "A recursive function that takes the number of disks and the rods is enough. ";
    const std::string it = terms + (task.auto_call ? "A whole program" : "It");
    const std::string_view input = trim(task.standard_input);
    constexpr std::string_view with_size = ", with the size in place of {n}:";
    if (task.call) return {fmt::format("{} gives {} when this is called{}", it, answer, with_size), task.call->written};
    if (!task.arguments.empty())
        return {fmt::format("{} prints {}, and is given this command line{}", it, answer, with_size),
                join(task.arguments, " ")};
    if (input == "{n}") return {fmt::format("{} reads n from standard input, and prints {}.", it, answer)};
    if (input.empty()) return {fmt::format("{} is given no input, and prints {}.", it, answer)};
    return {fmt::format("{} prints {}, and is given this on standard input{}", it, answer, with_size),
            task.standard_input};
}

std::string puzzle_handout(const Puzzle& puzzle, const ReferenceSummary& reference) {
    std::string text = fmt::format("{} (n = {})\n\n", printable(puzzle.title), puzzle.n);
    if (!puzzle.description.empty()) text += text_lines_printable(puzzle.description) + '\n';
    text += "Start:\n" + draw_position(puzzle, puzzle.start, {}) + "\nGoal:\n" + draw_position(puzzle, puzzle.goal, {});
    text += "\nRules:\n";
    for (const std::string& rule : rule_sentences(puzzle)) text += "- " + rule + '\n';
    return text + '\n' + reference_sentence(reference) + '\n';
}

std::string task_outline(const Task& task, const Casebook* book) {
    std::string text =
        fmt::format("{}, {} point{}: {}\n", task.name, decimal_text(task.points), task.points == 1 ? "" : "s",
                    book == nullptr ? "marked by hand" : printable(book->spec().base.title));
    if (book == nullptr) return text;
    for (const int n : task.all_sizes()) {
        const Case& known = book->at(n);
        std::string length = "no solution is known, so length will not count";
        if (known.reference_moves) {
            length =
                length_in_words(*known.reference_moves) + (known.reference_proven              ? ", the shortest"
                                                           : book->options().reference.empty() ? ", not proven shortest"
                                                                                               : ", your own solution");
        }
        text += fmt::format("  n = {}{}: {}\n", n, std::ranges::count(task.sizes, n) == 0 ? " (hidden)" : "", length);
    }
    return text;
}

std::string catalogue_text() {
    std::string text = "Specs:\n";
    const auto add = [&](const std::string& name, const std::string& title) {
        text += fmt::format("  {:<21} {}\n", name, title);
    };
    for (const std::string& name : built_in_names(DocumentKind::spec)) add(name, load_spec(name).base.title);
    text += "\nAssignments:\n";
    for (const std::string& name : built_in_names(DocumentKind::assignment)) add(name, load_assignment(name).title);
    return text;
}

}  // namespace hanoi
