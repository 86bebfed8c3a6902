// The results of `check` as a table, one row a run or a record.
#pragma once

#include "grader/judge/result.hpp"

namespace hanoi {

// What follows the fixed columns.
struct AddedColumns {
    std::vector<std::string> kept_fields;  // of a data set
    bool illegal_moves = false;
};

std::string result_csv_header(const AddedColumns& added);
std::string result_csv_row(const Result& result, const AddedColumns& added);

}  // namespace hanoi
