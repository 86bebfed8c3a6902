#pragma once

#include "grader/judge/casebook.hpp"
#include "grader/judge/excerpt.hpp"
#include "grader/puzzle/replay.hpp"

namespace hanoi {

// Plays a run's legal moves, and notes on the way the first that is wasted and the first that reaches the goal.
// Neither takes a look at every move. Moves made plus distance left never falls, so it is tested once a block, and
// looked into only where it rose; and from a distance of d, the next d - 1 positions are not the goal.
class Route {
public:
    explicit Route(const Case& known);

    // Plays up to the first illegal move, and returns how many were played.
    std::size_t play(std::span<const LoggedMove> moves);

    std::uint64_t moves() const { return moves_; }
    Position position() const { return replay_.position(); }
    std::optional<std::uint64_t> first_wasted_move() const { return first_wasted_move_; }
    // Every move is known to have brought the goal nearer.
    bool on_shortest_route() const { return on_shortest_route_; }
    // 0 where the start is the goal.
    std::optional<std::uint64_t> reached_goal_after() const { return reached_goal_after_; }
    const Excerpt& excerpt() const { return excerpt_; }

private:
    void look_after(std::span<const LoggedMove> played);
    void find_wasted_move(std::span<const LoggedMove> played, Distance at_end);
    bool is_on_route(const Distance& left, std::uint64_t moves_made) const;
    void plan_goal_check(const Position& position, const Distance& left);

    const Case* case_;
    Replay replay_;
    Excerpt excerpt_;
    std::uint64_t moves_ = 0;

    bool has_distances_;
    bool on_shortest_route_;
    Position last_on_route_;  // empty for the start
    std::optional<std::uint64_t> first_wasted_move_;

    std::uint64_t next_goal_check_;
    std::uint64_t goal_checks_ = 0;
    std::optional<std::uint64_t> reached_goal_after_;
};

}  // namespace hanoi
