// Any bytes as a PDDL problem: it is refused, or gives a puzzle that keeps the rules and has a name for every disk.
#include <cstdlib>

#include "grader/spec/pddl_problem.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hanoi::Spec spec;
    try {
        spec = hanoi::parse_pddl_problem({reinterpret_cast<const char*>(data), size}, "problem.pddl");
    } catch (const hanoi::InputError&) {
        return 0;
    }
    const hanoi::Puzzle puzzle = hanoi::make_puzzle(spec, spec.fixed_n().value());
    if (puzzle.disk_names.size() != hanoi::all_disks(puzzle.start).size()) std::abort();
    return 0;
}
