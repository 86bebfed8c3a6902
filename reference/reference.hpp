// reference: a puzzle's shortest solution, and the distance of any position from its goal.
// A solver is chosen by the shape of the rules, never by the puzzle's name.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "grader/puzzle/count.hpp"
#include "grader/puzzle/puzzle.hpp"

namespace hanoi {

// Counted in positions, not seconds, so that the same input gives the same score on any machine.
struct SearchBudget {
    std::uint64_t positions = 1'000'000;
};

struct ReferenceSummary {
    std::optional<Count> moves;  // nothing where no solution is known, or none exists
    bool proven = false;         // nothing shorter exists; without `moves`, no solution exists
    std::string method;

    bool unsolvable() const { return proven && !moves; }
};

struct Distance {
    enum class Kind { exact, unreachable, unknown };
    Kind kind = Kind::unknown;
    Count moves;  // for exact
};

// Safe to use from several threads at once. An answer never depends on what was asked before.
class Reference {
public:
    virtual ~Reference() = default;
    virtual const ReferenceSummary& summary() const = 0;
    // Hands over the solution block by block. There must be one.
    virtual void stream_moves(const std::function<void(std::span<const Move>)>& take) const = 0;
    // `position` can be reached from the start by legal moves.
    virtual Distance distance(const Position& position) const = 0;
    // Whether distance() is never unknown and, but for work that is done once, takes microseconds. Otherwise each call
    // may be a search of some seconds.
    virtual bool has_cheap_distances() const = 0;
};

// Keeps its own copy of the puzzle.
std::unique_ptr<Reference> find_reference(const Puzzle& puzzle, SearchBudget budget = {});

}  // namespace hanoi
