#pragma once

#include <atomic>
#include <cstdint>

#include "grader/support/host.hpp"

namespace hanoi {

// Lets workers hand over numbered chunks in order, one at a time.
class Turns {
public:
    // False once the work has stopped.
    bool wait_for(std::uint64_t chunk, const Workers& workers) const {
        // A turn is usually microseconds away, and waking from sleep takes longer than a chunk does.
        constexpr int spins_before_yielding = 2'000;
        constexpr int spins_before_sleep = 6'000;
        for (int spins = 0;; ++spins) {
            const std::uint64_t now = turn_.load(std::memory_order_acquire);
            if (now >= chunk) return now == chunk;
            if (spins > spins_before_yielding) workers.yield();
            if (spins > spins_before_sleep) turn_.wait(now, std::memory_order_acquire);
        }
    }
    void pass_to(std::uint64_t chunk) {
        // A thread that fails stops the work out of turn, and that must hold.
        for (std::uint64_t now = turn_.load(); now < chunk && !turn_.compare_exchange_weak(now, chunk);) {
        }
        turn_.notify_all();
    }
    void stop() { pass_to(UINT64_MAX); }

private:
    std::atomic<std::uint64_t> turn_ = 0;
};

}  // namespace hanoi
