#include "grader/spec/pddl_facts.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit pddl_nesting_limit{"spec nesting", 32, "levels"};

// A word, or a list in round brackets.
struct Expression {
    std::string word;
    std::vector<Expression> items;
    std::uint64_t line = 1;

    std::string word_at(std::size_t index) const { return index < items.size() ? items[index].word : ""; }
    std::span<const Expression> rest() const { return std::span(items).subspan(items.empty() ? 0 : 1); }
};

std::vector<Expression> parse_expressions(std::string_view text, const std::string& file) {
    std::vector<Expression> open(1);
    std::uint64_t line = 1;
    while (!text.empty()) {
        std::size_t length = 1;
        if (text.front() == ';') {
            length = text.find_first_of("\r\n");
        } else if (text.front() == '(') {
            if (open.size() > pddl_nesting_limit.value)
                throw InputError(file, line, "the brackets nest " + past_limit(pddl_nesting_limit));
            open.push_back({.line = line});
        } else if (text.front() == ')') {
            if (open.size() == 1) throw InputError(file, line, "a bracket closes here that was never opened");
            open[open.size() - 2].items.push_back(std::move(open.back()));
            open.pop_back();
        } else if (is_space(text.front())) {
            line += text.front() == '\n' ? 1 : 0;
        } else {
            length = text.find_first_of("(); \t\r\n");
            open.back().items.push_back({ascii_lower(text.substr(0, length)), {}, line});
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    if (open.size() > 1) throw InputError(file, open.back().line, "a bracket opens here and never closes");
    return std::move(open.front().items);
}

// Numbers such as (= (total-cost) 0) say nothing of the puzzle.
void add_facts(std::span<const Expression> expressions, std::vector<PddlFact>& facts) {
    for (const Expression& expression : expressions) {
        const std::string head = expression.word_at(0);
        if (head == "and") add_facts(expression.rest(), facts);
        if (head == "and" || head == "=") continue;
        PddlFact& fact = facts.emplace_back(PddlFact{.predicate = head, .line = expression.line});
        fact.plain = !head.empty() && std::ranges::count(expression.items, "", &Expression::word) == 0;
        if (fact.plain)
            std::ranges::transform(expression.rest(), std::back_inserter(fact.arguments), &Expression::word);
    }
}

// `a b - disk c - peg`
void add_objects(const Expression& section, std::vector<PddlObject>& objects) {
    std::size_t untyped = objects.size();
    for (std::size_t index = 1; index < section.items.size(); ++index) {
        if (section.word_at(index) != "-") {
            objects.push_back({section.word_at(index)});
            continue;
        }
        for (++index; untyped < objects.size(); ++untyped) objects[untyped].type = section.word_at(index);
    }
}

}  // namespace

PddlFacts parse_pddl_facts(std::string_view text, const std::string& file) {
    const std::vector<Expression> top = parse_expressions(text, file);
    const auto defining = [&](std::string_view kind) {
        return std::ranges::find_if(top, [&](const Expression& definition) {
            return definition.word_at(0) == "define" && definition.items.size() > 1 &&
                   definition.items[1].word_at(0) == kind;
        });
    };
    const auto problem = defining("problem");
    if (problem == top.end()) {
        throw InputError(file, 1,
                         defining("domain") != top.end()
                             ? "this is a PDDL domain; give the problem's file, which has the start and the goal"
                             : "this is no PDDL problem, which begins with (define (problem NAME)");
    }
    PddlFacts facts{.problem = problem->items[1].word_at(1)};
    for (const Expression& section : problem->rest()) {
        const std::string name = section.word_at(0);
        if (name == ":domain") facts.domain = section.word_at(1);
        if (name == ":objects") add_objects(section, facts.objects);
        if (name == ":constraints")
            throw InputError(file, section.line, "a problem with :constraints cannot be judged");
        if (name != ":init" && name != ":goal") continue;
        (name == ":init" ? facts.start_line : facts.goal_line) = section.line;
        add_facts(section.rest(), name == ":init" ? facts.start : facts.goal);
    }
    return facts;
}

}  // namespace hanoi
