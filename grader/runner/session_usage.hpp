// What a run's processes use together, read from /proc. Resource limits cannot do this: they count each process alone,
// and they count address space, of which Java and node reserve far more than they use.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace hanoi {

struct SessionUsage {
    std::vector<pid_t> processes;
    std::uint64_t threads = 0;
    std::uint64_t resident_bytes = 0;
    double cpu_seconds = 0;
    std::int64_t newest_process = 0;  // of the whole machine; 0 where the kernel does not say
};

// Leaves out the keeper, and with `through_bubblewrap` also bwrap, which is the keeper's child. `earlier` is the last
// measurement: the machine's processes are listed again only if one has been started since.
SessionUsage measure_session(pid_t keeper, bool through_bubblewrap, const SessionUsage& earlier);

// Whether any thread is running or waiting for a core.
bool wants_a_core(const SessionUsage& usage);

}  // namespace hanoi
