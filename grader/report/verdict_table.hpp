#pragma once

#include <map>

#include "grader/report/report.hpp"

namespace hanoi {

// Counts verdicts by puzzle and n. Its size depends on how many of those there are, not on how many results.
class VerdictTable {
public:
    void add(const Result& result);
    // The table, and a closing line.
    std::string text(TextStyle style) const;

private:
    struct Row {
        std::array<std::uint64_t, codes_of(Verdict{}).size()> verdicts{};
        std::uint64_t shortest = 0;
        std::uint64_t logs = 0;
        double scores = 0;

        void add(const Result& result);
    };
    std::vector<std::string> cells(const Row& row) const;

    // A record that names no known puzzle or size has the key {"", nothing}.
    std::map<std::pair<std::string, std::optional<int>>, Row> rows_;
    Row all_;
};

}  // namespace hanoi
