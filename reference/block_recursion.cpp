#include "reference/block_recursion.hpp"

#include <algorithm>
#include <set>

namespace hanoi::solving {
namespace {

// Past this much work a block is only ever one disk, which still finds a solution wherever larger blocks would.
constexpr std::uint64_t most_block_work = 20'000'000;
constexpr std::uint64_t work_per_member = 400;
// With more rods than this, two hops are tried only with the top parked on the transfer's own rods.
constexpr std::size_t rods_for_every_scheme = 5;

// A lone disk's shortest way; empty if it has none.
std::vector<Move> lone_disk_way(const Rules& rules, const std::vector<Rod>& rods, Move way) {
    std::vector<Rod> reached{way.to};
    std::map<Rod, Rod> onward{{way.to, way.to}};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Rod rod : rods) {
            if (rules.allows({rod, reached[next]}) && onward.emplace(rod, reached[next]).second) reached.push_back(rod);
        }
    }
    std::vector<Move> moves;
    if (!onward.contains(way.from)) return moves;
    for (Rod rod = way.from; rod != way.to; rod = onward[rod]) moves.push_back({rod, onward[rod]});
    return moves;
}

}  // namespace

const BlockRecursion::Member& BlockRecursion::member_for(Transfer transfer) {
    Member& member = members_[transfer];
    if (member.family != nullptr) return member;
    work_ += work_per_member;
    const Rod from = transfer.way.from;
    const Rod to = transfer.way.to;
    const RodSet useful = reachable_rods(rules_, transfer.rods, from) & reachable_rods(reversed_, transfer.rods, to);
    member.rods = rods_in(useful & ~only(from) & ~only(to));
    std::ranges::stable_sort(member.rods, {}, [&](Rod rod) {
        return std::tuple{rules_.allows({from, rod}), rules_.allows({rod, from}), rules_.allows({to, rod}),
                          rules_.allows({rod, to})};
    });
    member.rods.insert(member.rods.begin(), {from, to});

    std::vector<RodSet> graph;
    for (const Rod source : member.rods) {
        RodSet& targets = graph.emplace_back();
        for (const Rod target : member.rods) targets = targets * 2 + (rules_.allows({source, target}) ? 1 : 0);
    }
    member.family = &families_[graph];
    if (member.family->rods.empty()) {
        const std::size_t hops = lone_disk_way(rules_, member.rods, transfer.way).size();
        *member.family = {member.rods, {}, {{0}, {hops > 0 ? std::optional<Count>(hops) : std::nullopt}}};
    }
    return member;
}

void BlockRecursion::list_schemes(Family& family) {
    RodSet all = 0;
    for (const Rod rod : family.rods) all |= only(rod);
    const Rod from = family.rods[0];
    const Rod to = family.rods[1];
    const auto top = [&](Rod source, Rod target) { return Transfer{all, {source, target}}; };
    const auto block = [&](Rod source, Rod target, Rod parked) {
        return Transfer{all & ~only(parked), {source, target}};
    };
    std::set<std::vector<Family*>> seen;
    const auto add = [&](std::vector<Transfer> legs) {
        Scheme scheme{std::move(legs)};
        for (const Transfer leg : scheme.legs) scheme.families.push_back(member_for(leg).family);
        if (seen.insert(scheme.families).second) family.schemes.push_back(std::move(scheme));
    };
    const std::vector<Rod> others(family.rods.begin() + 2, family.rods.end());
    for (const Rod parked : others) add({top(from, parked), block(from, to, parked), top(parked, to)});
    for (const Rod relay : others) {
        const RodSet parking = family.rods.size() <= rods_for_every_scheme ? all & ~only(relay) : only(from) | only(to);
        for (const Rod first : rods_in(parking & ~only(from))) {
            for (const Rod second : rods_in(parking & ~only(to) & ~only(first))) {
                add({top(from, first), block(from, relay, first), top(first, second), block(relay, to, second),
                     top(second, to)});
            }
        }
    }
}

BlockRecursion::Best BlockRecursion::best_scheme(Family& family, std::size_t disks) {
    if (disks == 2) list_schemes(family);
    Best best;
    for (std::size_t scheme = 0; scheme < family.schemes.size(); ++scheme) {
        const std::vector<Family*>& legs = family.schemes[scheme].families;
        const auto every_second_leg = [&](std::size_t first, std::size_t height) {
            std::optional<Count> sum = family_length(*legs[first], height);
            for (std::size_t leg = first + 2; leg < legs.size() && sum; leg += 2) {
                const auto moves = family_length(*legs[leg], height);
                sum = moves ? std::optional(*sum + *moves) : std::nullopt;
            }
            return sum;
        };
        for (std::size_t block = 1; block < disks && (block == 1 || ++work_ < most_block_work); ++block) {
            const auto block_moves = every_second_leg(1, block);
            if (!block_moves || (best.moves && *block_moves >= *best.moves)) break;
            const auto top_moves = every_second_leg(0, disks - block);
            if (!top_moves) continue;
            const Count moves = *top_moves + *block_moves;
            if (!best.moves || moves < *best.moves) best = {moves, scheme, block};
        }
    }
    return best;
}

std::optional<Count> BlockRecursion::family_length(Family& family, std::size_t disks) {
    // Where a tower cannot move, a taller one cannot either.
    while (family.best.size() <= disks && family.best.back().moves) {
        Best best = best_scheme(family, family.best.size());
        family.best.push_back(std::move(best));
    }
    return disks < family.best.size() ? family.best[disks].moves : std::nullopt;
}

std::optional<Count> BlockRecursion::length(Transfer transfer, std::size_t disks) {
    if (disks == 0 || transfer.way.from == transfer.way.to) return 0;
    return family_length(*member_for(transfer).family, disks);
}

MovePlan::Part BlockRecursion::add_to_plan(Transfer transfer, std::size_t disks) {
    if (disks == 0 || transfer.way.from == transfer.way.to) return MovePlan::nothing;
    return add_member_to_plan(member_for(transfer), disks);
}

MovePlan::Part BlockRecursion::add_member_to_plan(const Member& member, std::size_t disks) {
    if (const auto found = parts_.find({member, disks}); found != parts_.end()) return found->second;
    const Family& family = *member.family;
    std::vector<MovePlan::Part> steps;
    if (disks == 1) {
        for (const Move move : lone_disk_way(rules_, member.rods, {member.rods[0], member.rods[1]})) {
            steps.push_back(MovePlan::single(move));
        }
    } else {
        std::array<Rod, most_rods> ours{};
        for (std::size_t rod = 0; rod < member.rods.size(); ++rod) ours[family.rods[rod]] = member.rods[rod];
        const Best& best = family.best[disks];
        for (const Transfer leg : family.schemes[best.scheme].legs) {
            Member renamed = members_.at(leg);
            for (Rod& rod : renamed.rods) rod = ours[rod];
            steps.push_back(add_member_to_plan(renamed, steps.size() % 2 == 0 ? disks - best.block : best.block));
        }
    }
    return parts_[{member, disks}] = plan_.add(std::move(steps));
}

}  // namespace hanoi::solving
