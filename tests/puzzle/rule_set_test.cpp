#include <gtest/gtest.h>

#include "grader/puzzle/rule_set.hpp"
#include "tests/common/common.hpp"

namespace hanoi::testing {
namespace {

RuleSet rules_in(const std::string& rules) {
    return active_rules(
        puzzle_from_yaml("rods: [A, B, C]\ndisks: {sizes: 1..n, start: A, goal: C}\nrules: " + rules, 1));
}

TEST(RuleSet, HasEachDepartureFromTheClassicRules) {
    using enum RuleKind;
    EXPECT_EQ(rules_in("{}"), RuleSet{});
    EXPECT_EQ(rules_in("{moves: [A<->B, B<->C, A<->C]}"), RuleSet{});
    EXPECT_EQ(rules_in("{moves: [A<->B, B<->C]}"), RuleSet{forbidden_moves});
    EXPECT_EQ(rules_in("{size: any, colour: same}"), (RuleSet{any_size, same_colour}));
    EXPECT_EQ(rules_in("{size: smaller_or_equal, colour: different}"), (RuleSet{equal_sizes, different_colour}));
    EXPECT_EQ(rules_in("{size: {larger_by_at_most: 1}, capacity: {B: 1}}"), (RuleSet{size_slack, capacity}));
}

TEST(RuleSet, APuzzleWithAnUndeclaredRuleIsDeclined) {
    const Puzzle linear = built_in_puzzle("linear_3", 2);
    EXPECT_TRUE(has_only(linear, {RuleKind::forbidden_moves, RuleKind::capacity}));
    EXPECT_FALSE(has_only(linear, {RuleKind::capacity}));
}

}  // namespace

}  // namespace hanoi::testing
