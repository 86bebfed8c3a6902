// Any bytes as a data set: it is refused, or gives records with one value for each field, in the order of their lines.
#include <cstdlib>

#include "grader/judge/check/data_set.hpp"
#include "grader/support/support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    hanoi::MemorySource source({reinterpret_cast<const char*>(data), size});
    const std::vector<std::string> fields =
        size % 2 == 0 ? std::vector<std::string>{"from", "to"} : std::vector<std::string>{"n", "reply.-1.a"};
    std::uint64_t last_line = 0;
    try {
        hanoi::read_data_set(source, "set", fields, [&](const hanoi::DataRecord& record) {
            if (record.values.size() != fields.size() || record.line < last_line) std::abort();
            last_line = record.line;
        });
    } catch (const hanoi::InputError&) {
        return 0;
    }
    return 0;
}
