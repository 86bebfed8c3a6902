#include "reference/level_routes.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace hanoi::solving {
namespace {

// What a search spends on one position buys this many steps of filling a table, and this many of its entries.
constexpr double steps_per_position = 64;
constexpr double entries_per_position = 0.25;

// What one rod offers to the smaller disks.
struct Footing {
    static constexpr int any_colour = -1;
    static constexpr int none_of_theirs = -2;
    int colour = any_colour;
    std::size_t room = 0;
    auto operator<=>(const Footing&) const = default;
};
using Footings = std::array<Footing, 3>;

// What is left for the sizes up to `inner` once `stacks` stand here; nothing if they cannot. What those sizes cannot
// tell apart is made equal, so that the classic puzzle has one stage a size.
std::optional<Footings> footings_over(ColourRule rule, Footings footings, const Position& stacks,
                                      const SizeLevel& inner) {
    for (Rod rod = 0; rod < 3; ++rod) {
        auto& [colour, room] = footings[rod];
        const Stack& stack = stacks[rod];
        if (stack.size() > room) return std::nullopt;
        room = std::min(room - stack.size(), inner.disks_so_far);
        if (rule == ColourRule::any) continue;
        if (!stack.empty()) {
            const bool same = colour == stack.front().colour;
            if (colour != Footing::any_colour && same != (rule == ColourRule::same)) return std::nullopt;
            colour = stack.back().colour;
        }
        if (colour >= 0 && !inner.colours_so_far[colour]) {
            colour = rule == ColourRule::same ? Footing::none_of_theirs : Footing::any_colour;
        }
    }
    return footings;
}

std::size_t pile_table_count(const SizeLevel& level) {
    return level.recolourable ? 3 : level.piles.size();
}

bool list_stages(const Rules& rules, double positions, LevelRoutes& routes) {
    std::vector<Footings> footings(1);
    for (Rod rod = 0; rod < 3; ++rod) footings[0][rod].room = rules.capacity_of(rod);
    routes.stages.push_back({routes.levels.size() - 1});
    std::map<std::pair<std::size_t, Footings>, Index> known;
    double steps = 0;
    double entries = 0;
    for (std::size_t stage = 0; stage < routes.stages.size() && routes.stages[stage].level > 0; ++stage) {
        const std::size_t number = routes.stages[stage].level;
        const SizeLevel& level = routes.levels[number];
        const SizeLevel& inner = routes.levels[number - 1];
        // Past some forty sizes the counts outgrow a machine word.
        const bool long_counts = number > 40;
        const auto states =
            static_cast<double>((pile_table_count(level) + 1) * level.arrangements.size() * inner.piles.size());
        steps += states * static_cast<double>(inner.piles.size()) * (long_counts ? 32 : 1);
        entries += states * (long_counts ? 3 : 1);
        if (steps > positions * steps_per_position || entries > positions * entries_per_position) return false;
        for (const Arrangement& arrangement : level.arrangements) {
            Index found = no_index;
            if (const auto left = footings_over(rules.colour, footings[stage], arrangement.stacks, inner)) {
                found = known.try_emplace({number - 1, *left}, routes.stages.size()).first->second;
                if (found == routes.stages.size()) {
                    routes.stages.push_back({number - 1});
                    footings.push_back(*left);
                }
            }
            routes.stages[stage].inner.push_back(found);
        }
    }
    return true;
}

// Dijkstra's algorithm, backwards from the states that are offered first.
class RouteFinder {
public:
    RouteFinder(const LevelRoutes& routes, const Stage& stage)
        : routes_(routes),
          stage_(stage),
          piles_(routes.inner_piles(stage)),
          table_(stage.inner.size() * piles_),
          settled_(table_.size()) {}

    void offer(Index state, const Count& moves, Index next) {
        Route& route = table_[state];
        if (route.moves && *route.moves <= moves) return;
        route = {moves, next};
        queue_.emplace(moves, state);
    }

    RouteTable run() {
        while (!queue_.empty()) {
            const Index state = queue_.top().second;
            queue_.pop();
            if (settled_[state] != 0) continue;
            settled_[state] = 1;
            offer_moves_into(state);
            // Two transfers in a row are never shorter than one.
            if (table_[state].next / piles_ != state / piles_) offer_transfers_into(state);
        }
        return std::move(table_);
    }

private:
    void offer_moves_into(Index state) {
        const Index pile = state % piles_;
        const Rod pile_rod = routes_.levels[stage_.level - 1].piles[pile].rod;
        for (const auto& [move, before] : routes_.levels[stage_.level].arrangements[state / piles_].arrivals) {
            if (move.from == pile_rod || move.to == pile_rod || stage_.inner[before] == no_index) continue;
            offer(before * piles_ + pile, *table_[state].moves + 1, state);
        }
    }

    void offer_transfers_into(Index state) {
        const Index target = state % piles_;
        const Index first = state - target;
        const Stage& inner = routes_.stages[stage_.inner[state / piles_]];
        const Count& rest = *table_[state].moves;
        for (Index pile = 0; pile < piles_; ++pile) {
            if (settled_[first + pile] != 0) continue;
            if (inner.level == 0) {
                offer(first + pile, rest, state);
            } else if (const auto& moves = routes_.pile_to_pile(inner, pile, target).route().moves) {
                offer(first + pile, rest + *moves, state);
            }
        }
    }

    using Waiting = std::pair<Count, Index>;

    const LevelRoutes& routes_;
    const Stage& stage_;
    Index piles_;
    RouteTable table_;
    std::vector<std::uint8_t> settled_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue_;
};

void fill_routes_to_piles(LevelRoutes& routes, Stage& stage) {
    const SizeLevel& level = routes.levels[stage.level];
    for (const Pile& target : level.piles) {
        if (level.recolourable && target.pattern != 0) continue;
        RouteFinder finder(routes, stage);
        if (stage.inner[target.arrangement] != no_index) {
            finder.offer(target.arrangement * routes.inner_piles(stage) + target.inner, 0, no_index);
        }
        stage.to_piles.push_back(finder.run());
    }
}

void fill_routes_to_goal(LevelRoutes& routes, Stage& stage) {
    if (stage.level == 0) return;
    const Index arrangement = routes.goal[stage.level];
    Stage& inner = routes.stages[stage.inner[arrangement]];
    fill_routes_to_goal(routes, inner);
    RouteFinder finder(routes, stage);
    const Index piles = routes.inner_piles(stage);
    for (Index pile = 0; pile < piles; ++pile) {
        const auto moves = inner.level == 0 ? Count{0} : routes.pile_to_goal(inner, pile).route().moves;
        if (moves) finder.offer(arrangement * piles + pile, *moves, no_index);
    }
    stage.to_goal = finder.run();
}

}  // namespace

std::optional<LevelRoutes> find_level_routes(const Puzzle& puzzle, std::size_t free_sizes, std::uint64_t positions) {
    auto levels = make_size_levels(puzzle, free_sizes, static_cast<double>(positions) * steps_per_position);
    if (!levels) return std::nullopt;
    LevelRoutes routes{std::move(*levels)};
    if (!list_stages(puzzle.rules, static_cast<double>(positions), routes)) return std::nullopt;
    routes.goal = arrangements_of(routes.levels, puzzle.goal);
    for (auto stage = routes.stages.rbegin(); stage != routes.stages.rend(); ++stage) {
        if (stage->level > 0) fill_routes_to_piles(routes, *stage);
    }
    fill_routes_to_goal(routes, routes.stages.front());
    return routes;
}

}  // namespace hanoi::solving
