#include "grader/judge/recursion.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace hanoi {
namespace {

// Once a log has matched for a while, a call of this many disks is printed once for each order of its rods, and
// compared as a block. Before that it would be wasted: nearly every slip parts from the log within three moves.
constexpr int block_disks = 10;
constexpr std::uint64_t moves_before_blocks = 256;

// Has no branch, so that the compiler compares many moves at once.
bool have_same_rods(std::span<const LoggedMove> moves, const LoggedMove* others) {
    const auto rod_bits = std::bit_cast<std::uint32_t>(LoggedMove{0xFF, 0xFF, 0});
    std::uint32_t difference = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        std::uint32_t one = 0;
        std::uint32_t other = 0;
        std::memcpy(&one, &moves[index], sizeof one);
        std::memcpy(&other, &others[index], sizeof other);
        difference |= one ^ other;
    }
    return (difference & rod_bits) == 0;
}

}  // namespace

RecursionMatcher::RecursionMatcher(const Recursion& recursion) : recursion_(recursion) {
    calls_.reserve(static_cast<std::size_t>(recursion.disks) + 1);
    calls_.push_back({recursion.disks, recursion.rods});
}

bool RecursionMatcher::follows(std::span<const LoggedMove> moves) {
    while (!moves.empty()) {
        if (finished()) return false;
        const std::size_t count = std::min(moves.size(), expected_.size());
        if (!have_same_rods(moves.first(count), expected_.data())) return false;
        moves = moves.subspan(count);
        expected_ = expected_.subspan(count);
        matched_ += count;
    }
    return true;
}

bool RecursionMatcher::finished() {
    return expected_.empty() && !print_more();
}

bool RecursionMatcher::print_more() {
    while (!calls_.empty()) {
        Call& call = calls_.back();
        if (call.disks == 0 || call.statements_done == recursion_.body.size()) {
            calls_.pop_back();
            continue;
        }
        if (call.disks == block_disks && call.statements_done == 0 && matched_ >= moves_before_blocks) {
            expected_ = whole_output(call);
            calls_.pop_back();
        } else if (const Statement statement = recursion_.body[call.statements_done++]; statement == Statement::print) {
            *single_move_ = printed(call);
            expected_ = {single_move_.get(), 1};
        } else {
            if (statement != Statement::nothing) calls_.push_back(callee(call, statement));
            continue;
        }
        return true;
    }
    return false;
}

const std::vector<LoggedMove>& RecursionMatcher::whole_output(const Call& call) {
    for (const auto& [rods, output] : known_outputs_) {
        if (rods == call.rods) return output;
    }
    std::vector<LoggedMove>& output = known_outputs_.emplace_back(call.rods, std::vector<LoggedMove>{}).second;
    append_output(call, output);
    return output;
}

void RecursionMatcher::append_output(const Call& call, std::vector<LoggedMove>& output) const {
    if (call.disks == 0) return;
    for (const Statement statement : recursion_.body) {
        if (statement == Statement::print) {
            output.push_back(printed(call));
        } else if (statement != Statement::nothing) {
            append_output(callee(call, statement), output);
        }
    }
}

RecursionMatcher::Call RecursionMatcher::callee(const Call& caller, Statement statement) const {
    const RodTriple& order = statement == Statement::first_call ? recursion_.first_call : recursion_.second_call;
    return {caller.disks - 1, {caller.rods[order[0]], caller.rods[order[1]], caller.rods[order[2]]}};
}

LoggedMove RecursionMatcher::printed(const Call& call) const {
    const Move print = call.disks == 1 ? recursion_.base_print : recursion_.print;
    return {call.rods[print.from], call.rods[print.to]};
}

}  // namespace hanoi
