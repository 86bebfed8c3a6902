// The seccomp filter: it takes away the network, the ways out of a process group, and what Landlock does not cover.
#pragma once

#include <linux/filter.h>

#include <cstdint>
#include <vector>

namespace hanoi {

using SystemCallFilter = std::vector<sock_filter>;

// Stands in the filter for the id of the process that loads it, which is known only after the fork.
constexpr std::uint32_t own_process_placeholder = 0x7A5C'0FEE;

// `own_signals_only` is for a program that shares its process ids with others. Empty where the kernel has no seccomp.
SystemCallFilter make_system_call_filter(bool own_signals_only);

}  // namespace hanoi
