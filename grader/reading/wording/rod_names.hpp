// Which of the puzzle's rods each of a log's names stands for: by the spec's names, by order, or by a known role.
#pragma once

#include <optional>
#include <string>

#include "grader/puzzle/puzzle.hpp"
#include "grader/reading/reading.hpp"
#include "grader/reading/text/token.hpp"

namespace hanoi {

struct SeenName {
    Token token;
    std::string text;
    std::uint64_t count = 0;
};

void tally_name(std::vector<SeenName>& seen, const Token& token, std::string_view text, std::uint64_t count);

struct RodNames {
    std::vector<TokenId> ids;  // one a rod; 0 where the log gave none
    std::vector<std::string> names;
    // Every rod was seen or named by the user, so any other name is a rod too many, and no misreading.
    bool settled = false;
    bool numeric = false;
    std::optional<Note> assumption;
    std::optional<Note> refusal;  // set where the names have neither an order nor known roles

    Rod rod_of(const Token& token) const;
    bool knows(const Token& token) const { return rod_of(token) != no_such_rod; }
};

// The rods between which a title says that the disks go: the puzzle's own, else the first and the last.
Move transfer_of(const Puzzle& puzzle);

// `own` holds the names given with --rods if `given`, else the spec's.
RodNames name_rods(std::vector<SeenName> seen, const Puzzle& puzzle, const RodNames& own, bool given);

}  // namespace hanoi
