// Seeded random puzzles, on which every solver that answers must agree with a plain breadth-first search.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "grader/puzzle/legality.hpp"
#include "reference/constructions.hpp"
#include "reference/levels.hpp"
#include "reference/puzzle_traits.hpp"
#include "reference/search.hpp"
#include "reference/theorems.hpp"
#include "tests/reference/plain_search.hpp"

namespace hanoi::testing {
namespace {

using namespace solving;

class PuzzleMaker {
public:
    explicit PuzzleMaker(unsigned seed) : random_(seed) {}

    unsigned below(std::size_t end) { return random_() % end; }

    // Nothing where the disks could not be stacked under the rules that were drawn.
    std::optional<Puzzle> make(std::size_t rods, std::size_t most) {
        Puzzle puzzle{.rod_names = std::vector<std::string>(rods)};
        puzzle.rules = make_rules(rods, most);
        Stack disks;
        const bool repeats_sizes = below(3) == 0;
        const unsigned colours = 1 + below(3);
        for (std::size_t size = 1, left = below(8) == 0 ? below(most) : most - below(2); left > 0; --left) {
            disks.insert(disks.begin(), {static_cast<DiskSize>(size), static_cast<Colour>(below(colours))});
            size += repeats_sizes && below(2) == 0 ? 0 : 1 + below(12) / 11;
        }
        if (!place(puzzle.rules, disks, rods, puzzle.start) || !place(puzzle.rules, disks, rods, puzzle.goal)) {
            return std::nullopt;
        }
        if (puzzle.rules.capacity.empty() && below(4) == 0) {
            puzzle.goal = puzzle.start;
            for (Stack& stack : puzzle.goal) std::swap(stack, puzzle.goal[below(rods)]);
        }
        return puzzle;
    }

private:
    Rules make_rules(std::size_t rods, std::size_t most) {
        Rules rules;
        rules.size = static_cast<SizeRule>(below(3) == 0 ? below(4) : below(2));
        rules.size_slack = static_cast<int>(below(3));
        rules.colour = static_cast<ColourRule>(below(2) == 0 ? below(3) : 0);
        const unsigned forbidden_tenths = below(2) == 0 ? 0 : 1 + below(rods > 5 ? 8 : 5);
        for (std::size_t pair = 0; pair < rods * rods; ++pair) {
            if (below(10) < forbidden_tenths) rules.forbidden_targets[pair / rods] |= 1U << pair % rods;
        }
        if (below(4) == 0) {
            while (rules.capacity.size() < rods) rules.capacity.push_back(below(2) == 0 ? most_disks : below(most + 1));
        }
        return rules;
    }

    bool place(const Rules& rules, Stack disks, std::size_t rods, Position& position) {
        position.assign(rods, {});
        if (!keeps_sizes_in_order(rules) && below(2) == 0) {
            for (Disk& disk : disks) std::swap(disk, disks[below(disks.size())]);
        }
        const bool scattered = below(2) == 0;
        const unsigned home = below(rods);
        return std::ranges::all_of(disks, [&](Disk disk) {
            const unsigned first = scattered ? below(rods) : home;
            for (std::size_t step = 0; step < rods; ++step) {
                const auto rod = static_cast<Rod>((first + step) % rods);
                if (broken_by_placing(rules, rod, position[rod], disk)) continue;
                position[rod].push_back(disk);
                return true;
            }
            return false;
        });
    }

    std::mt19937 random_;
};

void expect_shortest(const Puzzle& puzzle, const ReferenceSummary& summary, const MovePlan& plan,
                     const std::optional<Count>& shortest) {
    EXPECT_TRUE(summary.proven) << summary.method;
    EXPECT_TRUE(summary.moves == shortest) << summary.method;
    EXPECT_TRUE(replayed_length(puzzle, plan) == shortest) << summary.method;
}

bool agrees(const Distance& found, std::optional<std::uint64_t> moves) {
    return moves ? found.kind == Distance::Kind::exact && found.moves == *moves
                 : found.kind == Distance::Kind::unreachable;
}

// A few dozen positions, spread over all of them.
std::vector<PlainDistances::value_type> some_of(const PlainDistances& distances) {
    std::vector<PlainDistances::value_type> some;
    std::size_t number = 0;
    for (const auto& entry : distances) {
        if (number++ % (distances.size() / 40 + 1) == 0) some.push_back(entry);
    }
    return some;
}

// Returns the methods that answered.
std::set<std::string> expect_solvers_agree(const Puzzle& puzzle, const PlainDistances& truth) {
    const std::optional<Count> shortest = truth.at(puzzle.start);
    const Puzzle plain = simplified(puzzle);
    const auto reference = find_reference(puzzle);
    expect_shortest(puzzle, reference->summary(), reference->plan(), shortest);
    const ReferenceSolution searched = search_solution(plain, {});
    expect_shortest(puzzle, searched.summary, searched.plan, shortest);
    GoalDistances distances(plain, {});
    for (const auto& [position, moves] : some_of(truth)) {
        EXPECT_TRUE(agrees(reference->distance(position), moves));
        EXPECT_TRUE(agrees(distances.distance(position), moves));
    }

    std::set<std::string> methods{shortest ? reference->summary().method : "unsolvable"};
    for (const auto& built : {construct_by_blocks(plain), construct_towers_apart(plain), construct_bottleneck(plain),
                              LevelSolver::construct(plain, {})}) {
        if (!built) continue;
        methods.insert(built->summary.method);
        EXPECT_TRUE(replayed_length(puzzle, built->plan) == built->summary.moves) << built->summary.method;
    }
    EXPECT_TRUE(!shortest || least_moves_by_theorem(plain) <= shortest);
    return methods;
}

template <typename Check>
void for_random_puzzles(unsigned count, Check check) {
    constexpr std::array<std::pair<std::size_t, std::size_t>, 10> rods_and_disks{
        {{3, 3}, {3, 4}, {3, 5}, {3, 6}, {4, 3}, {4, 4}, {4, 5}, {5, 4}, {7, 3}, {2, 40}}};
    for (unsigned seed = 0; seed < count && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto [rods, disks] = rods_and_disks[seed % rods_and_disks.size()];
        const auto puzzle =
            seed % 100 == 0 ? PuzzleMaker(seed).make(most_rods, 2) : PuzzleMaker(seed).make(rods, disks);
        if (const auto truth = puzzle ? plain_distances(*puzzle, 3000) : std::nullopt) check(*puzzle, *truth);
    }
}

TEST(RandomPuzzles, EverySolverAgreesWithAPlainSearch) {
    std::map<std::string, int> answers;
    for_random_puzzles(2000, [&](const Puzzle& puzzle, const PlainDistances& truth) {
        for (const std::string& method : expect_solvers_agree(puzzle, truth)) ++answers[method];
    });
    for (const char* method :
         {"levels", "search", "unsolvable", "frame_stewart", "blocks", "towers_apart", "bottleneck", "piles"}) {
        EXPECT_GE(answers[method], 10) << method;
    }
}

TEST(RandomPuzzles, ASmallBudgetGivesTheTruthOrNothingInAnyOrder) {
    std::map<Distance::Kind, int> answers;
    for_random_puzzles(600, [&](const Puzzle& puzzle, const PlainDistances& truth) {
        const SearchBudget budget{truth.size() / (1 + truth.size() % 5) + 1};
        const auto reference = find_reference(puzzle, budget);
        if (reference->summary().proven) {
            expect_shortest(puzzle, reference->summary(), reference->plan(), truth.at(puzzle.start));
        }
        GoalDistances shared(simplified(puzzle), budget);
        const bool cheap = GoalDistances(simplified(puzzle), budget).are_cheap();
        for (const auto& [position, moves] : some_of(truth)) {
            const Distance found = shared.distance(position);
            ++answers[found.kind];
            EXPECT_TRUE(agrees(found, moves) || (found.kind == Distance::Kind::unknown && !cheap));
            EXPECT_EQ(found.kind, GoalDistances(simplified(puzzle), budget).distance(position).kind);
        }
        EXPECT_EQ(shared.are_cheap(), cheap);
    });
    EXPECT_GT(answers[Distance::Kind::exact], 1000);
    EXPECT_GT(answers[Distance::Kind::unreachable], 100);
    EXPECT_GT(answers[Distance::Kind::unknown], 100);
}

}  // namespace
}  // namespace hanoi::testing
