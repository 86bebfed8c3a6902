// `check --summary`: the results of a study, counted by group. summary_table.hpp and summary_page.hpp show it.
#pragma once

#include <compare>
#include <map>

#include "grader/judge/result.hpp"

namespace hanoi {

struct Tally {
    std::uint64_t records = 0;
    std::uint64_t solved = 0;
    std::uint64_t solved_with_slips = 0;
    std::uint64_t shortest = 0;
    std::uint64_t unreadable = 0;
    double scores = 0;
    std::map<std::uint64_t, std::uint64_t>
        fault_moves;  // how many records have their first illegal move at each number

    void add(const Result& result);
    void add(const Tally& other);
    double share_solved() const { return static_cast<double>(solved) / static_cast<double>(records); }
    double mean_score() const { return scores / static_cast<double>(records); }
    std::optional<double> median_fault_move() const;
};

// A field's value. Numbers come first, in their order, also where they are written as texts; null comes last.
struct GroupValue {
    explicit GroupValue(std::string as_json);

    std::string json;
    std::string text;
    std::optional<double> number;

    bool is_null() const { return json == "null"; }
    // Safe on one line.
    std::string shown() const;
    // The same value from a CSV file and from JSON is one group.
    std::weak_ordering operator<=>(const GroupValue& other) const;
};

using GroupKey = std::vector<GroupValue>;
using TallyBySize = std::map<std::optional<int>, Tally>;

// Its size depends on how many groups and sizes there are, not on how many results.
class Summary {
public:
    // A field is `n`, `spec`, `file`, or one that the results' records keep.
    explicit Summary(std::vector<std::string> fields) : fields_(std::move(fields)) {}
    void add(const Result& result);

    const std::vector<std::string>& fields() const { return fields_; }
    const Tally& total() const { return total_; }
    // Illegal moves were skipped, so `solved_with_slips` is worth a column.
    bool counts_slips() const { return counts_slips_; }
    std::map<GroupKey, Tally> rows() const;
    // Keyed by the fields other than `n`.
    const std::map<GroupKey, TallyBySize>& groups() const { return groups_; }

private:
    std::vector<std::string> fields_;
    std::map<GroupKey, TallyBySize> groups_;
    Tally total_;
    bool counts_slips_ = false;
};

}  // namespace hanoi
