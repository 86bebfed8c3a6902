// From what was seen of a run to its likely cause, in a beginner's words. A diagnosis rests on the whole log, and
// never tells the next move. A wrong one is worse than none, so a run that fits nothing gets none.
#pragma once

#include "grader/judge/casebook.hpp"
#include "grader/judge/result.hpp"
#include "grader/judge/slips.hpp"
#include "grader/judge/what_if.hpp"

namespace hanoi {

// A log that ends within this many moves is diagnosed at its end, so a right answer pays nothing for it.
constexpr std::size_t kept_opening_moves = 1U << 14U;

constexpr NoteKind other_numbering_note{"other_numbering", Audience::instructor, Review::needed};

struct Evidence {
    std::span<const LoggedMove> opening;  // the first moves, legal or not; all of them, unless the log is long
    SlipFinding slips;
    std::vector<Rule> rules_in_the_way;
    std::optional<Repair> repair;
    std::optional<std::uint64_t> reached_goal_after;
    bool on_shortest_route = false;
};

// `result` has its verdict and replay. With `spec`, a short log is tried on the sizes next to n too.
std::vector<Diagnosis> diagnose(const Case& known, const Spec* spec, const Result& result, const Evidence& evidence);

// For a wrong goal: the names of the rods, as X,Y,Z, under which the log would be a solution, if there is one.
std::optional<std::string> rods_that_would_solve(const Result& result);

}  // namespace hanoi
