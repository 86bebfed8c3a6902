// The results of `check` as a table, one row a run or a record.
#pragma once

#include "grader/judge/result.hpp"

namespace hanoi {

// `kept_fields` are those of a data set, which follow the fixed columns.
std::string result_csv_header(const std::vector<std::string>& kept_fields);
std::string result_csv_row(const Result& result, const std::vector<std::string>& kept_fields);

}  // namespace hanoi
