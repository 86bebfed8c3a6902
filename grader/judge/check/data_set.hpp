// Data sets with one whole log a record: JSON Lines, a JSON array, or CSV.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "grader/support/byte_source.hpp"

namespace hanoi {

struct FieldValue {
    std::string text;  // a string's own text, or else the value as JSON
    std::string json;
};

struct DataRecord {
    std::uint64_t line = 0;
    std::optional<std::string> fault;               // why the record could not be parsed
    std::vector<std::optional<FieldValue>> values;  // one for each field asked for; nothing where it is absent or null
    std::vector<std::string> field_names;           // the record's own, where one that was asked for is absent
};

// Hands over the records in order, holding one at a time. A field such as `a.b` or `choices.0.text` reaches inside.
// Throws InputError where the file as a whole is no data set, or its CSV header lacks a field.
void read_data_set(ByteSource& source, const std::string& file, const std::vector<std::string>& fields,
                   const std::function<void(const DataRecord&)>& take);

}  // namespace hanoi
