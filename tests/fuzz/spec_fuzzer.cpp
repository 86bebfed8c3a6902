// Any bytes are a spec or an InputError, and any puzzle that comes of them has the same disks in its start and goal.
#include <cstdlib>

#include "grader/spec/spec.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace hanoi;
    try {
        const Spec spec = parse_spec({reinterpret_cast<const char*>(bytes), size}, "fuzzed.yaml");
        for (const int n : {3, 1, 0, 40, int{most_disks}}) {
            const Puzzle puzzle = make_puzzle(spec, n);
            const std::vector<Disk> disks = all_disks(puzzle.start);
            if (disks.size() > most_disks || disks != all_disks(puzzle.goal) ||
                puzzle.start.size() != puzzle.rod_count() || puzzle.goal.size() != puzzle.rod_count()) {
                std::abort();
            }
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
