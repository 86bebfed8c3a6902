// The instructor's table that joins the download's ids to the gradebook's.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

struct RosterRow {
    std::string submission_id;  // rows that repeat it make a team
    std::string gradebook_id;
    std::uint64_t line = 0;
};

struct Roster {
    std::string file;
    std::vector<RosterRow> rows;
};

// A row with no gradebook_id is yet to be filled in, and is left out. Throws InputError.
Roster read_roster(std::string_view bytes, const std::string& file);

}  // namespace hanoi
