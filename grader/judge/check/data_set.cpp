#include "grader/judge/check/data_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grader/reading/text/text_window.hpp"
#include "grader/support/csv.hpp"
#include "grader/support/json_writer.hpp"
#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr Limit record_limit{"record size", 64U << 20U, "bytes"};
constexpr Limit record_nesting_limit{"record nesting", 200, "levels"};

enum class Framing { json_lines, json_values, csv };

struct RawRecord {
    std::uint64_t line = 0;
    std::string text;
    bool too_long = false;
    std::size_t deepest = 0;
};

// Finds where records end without parsing them, so that a bad one costs only itself. A JSON parser cannot do this: it
// stops at its first error.
class RecordCutter {
public:
    explicit RecordCutter(TextWindow& window) : window_(window) {}

    bool next(Framing framing, char separator, RawRecord& record) {
        const auto is_between = [&](char byte) {
            if (framing == Framing::csv) return byte == '\n' || byte == '\r';
            return is_space(byte) || byte == '\x1A' ||
                   (framing == Framing::json_values && (byte == ',' || byte == ']'));
        };
        while (more() && is_between(peek())) advance();
        if (!more()) return false;
        record = {.line = line_};
        quoted_ = escaped_ = false;
        depth_ = 0;
        for (char last = separator; more();) {
            const char byte = peek();
            const bool line_ends = byte == '\n' || byte == '\r';
            if (framing == Framing::json_lines
                    ? line_ends
                    : !quoted_ && depth_ == 0 &&
                          (line_ends || (framing != Framing::csv && (byte == ',' || byte == ']'))))
                break;
            advance();
            record.too_long |= record.text.size() == record_limit.value;
            if (!record.too_long) record.text += byte;
            if (framing != Framing::csv) {
                if (follow_json(byte, record) && framing == Framing::json_values) break;
            } else if (byte == '"' && (quoted_ || last == separator || last == '"')) {
                quoted_ = !quoted_;
            }
            if (byte != ' ' || last != separator) last = byte;
        }
        return true;
    }

    void skip_past(char wanted) {
        while (more() && advance() != wanted) {
        }
    }

private:
    bool more() {
        if (place_ < window_.text().size()) return true;
        window_.drop(place_);
        place_ = 0;
        window_.extend_to(1U << 16U);
        return !window_.text().empty();
    }
    char peek() const { return window_.text()[place_]; }

    char advance() {
        const char byte = window_.text()[place_++];
        if (byte == '\r' || (byte == '\n' && last_ != '\r')) ++line_;
        return last_ = byte;
    }

    // Returns whether the byte closes the record's outermost bracket.
    bool follow_json(char byte, RawRecord& record) {
        if (quoted_) {
            // JSON has no line end inside a string, so one there means that a quote was lost.
            quoted_ = escaped_ || (byte != '"' && byte != '\n');
            escaped_ = !escaped_ && byte == '\\';
            return false;
        }
        quoted_ = byte == '"';
        if (byte == '{' || byte == '[') record.deepest = std::max(record.deepest, ++depth_);
        if ((byte != '}' && byte != ']') || depth_ == 0) return false;
        return --depth_ == 0;
    }

    TextWindow& window_;
    std::size_t place_ = 0;
    std::uint64_t line_ = 1;
    char last_ = 0;
    bool quoted_ = false;
    bool escaped_ = false;
    std::size_t depth_ = 0;
};

const nlohmann::json* reach_inside(const nlohmann::json& value, const std::string& path) {
    if (value.is_object() && value.contains(path)) return &value[path];
    for (std::size_t dot = 0; dot != std::string::npos;) {
        dot = path.find('.', dot + 1);
        const std::string head = path.substr(0, dot);
        const nlohmann::json* inner = value.is_object() && value.contains(head) ? &value[head] : nullptr;
        const auto size = static_cast<std::int64_t>(value.size());
        if (const auto index = parse_integer(head); index && value.is_array() && *index >= -size && *index < size) {
            inner = &value[static_cast<std::size_t>((*index + size) % size)];
        }
        if (inner != nullptr) return dot == std::string::npos ? inner : reach_inside(*inner, path.substr(dot + 1));
    }
    return nullptr;
}

DataRecord json_record(const RawRecord& raw, const std::vector<std::string>& fields) {
    DataRecord record{.line = raw.line, .values = std::vector<std::optional<FieldValue>>(fields.size())};
    if (raw.deepest > record_nesting_limit.value) {
        record.fault = "the record nests " + past_limit(record_nesting_limit);
        return record;
    }
    std::string text = to_text(raw.text);
    if (trim(text).ends_with("},")) text.erase(text.rfind(','));
    auto value = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
    // Python writes a missing number like this.
    if (value.is_discarded())
        value =
            nlohmann::json::parse(replace_all(replace_all(text, ": NaN", ": null"), ":NaN", ":null"), nullptr, false);
    if (!value.is_object()) {
        record.fault = value.is_discarded() ? "the record is not valid JSON" : "the record is not a JSON object";
        return record;
    }
    for (std::size_t field = 0; field < fields.size(); ++field) {
        const nlohmann::json* found = reach_inside(value, fields[field]);
        if (found == nullptr && record.field_names.empty()) {
            for (const auto& item : value.items()) record.field_names.push_back(item.key());
        }
        if (found == nullptr || found->is_null()) continue;
        const std::string json = found->dump();
        record.values[field] = {found->is_string() ? found->get<std::string>() : json, json};
    }
    return record;
}

std::optional<CsvRow> csv_row(const RawRecord& raw, char separator) {
    try {
        std::vector<CsvRow> rows = parse_csv(to_text(raw.text), separator, "");
        return rows.empty() ? CsvRow{} : std::move(rows.front());
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// Spreadsheets may put a title or a `sep=` line above the header.
std::vector<std::size_t> find_csv_columns(RecordCutter& cutter, char separator, const std::string& file,
                                          const std::vector<std::string>& fields) {
    std::optional<InputError> nearest_miss;
    std::size_t most_cells = 0;
    RawRecord raw;
    for (int rows = 0; rows < 10 && cutter.next(Framing::csv, separator, raw); ++rows) {
        std::vector<std::string> names;
        for (const CsvCell& cell : csv_row(raw, separator).value_or(CsvRow{}).cells)
            names.push_back(ascii_lower(trim(cell.text)));
        std::vector<std::size_t> columns;
        for (const std::string& field : fields) {
            const auto found = std::ranges::find(names, ascii_lower(field));
            if (found != names.end()) {
                columns.push_back(static_cast<std::size_t>(found - names.begin()));
            } else if (names.size() > most_cells) {
                most_cells = names.size();
                nearest_miss = InputError(file, raw.line,
                                          "the header has no column " + in_quotes(field) + suggestion(field, names));
            }
        }
        if (columns.size() == fields.size()) return columns;
    }
    throw nearest_miss.value_or(InputError(file, 1, "the file holds no records"));
}

DataRecord csv_record(const RawRecord& raw, const std::optional<CsvRow>& row, const std::vector<std::size_t>& columns) {
    DataRecord record{.line = raw.line, .values = std::vector<std::optional<FieldValue>>(columns.size())};
    if (!row) record.fault = "a quote opens in the record and never closes";
    for (std::size_t field = 0; row && field < columns.size(); ++field) {
        if (columns[field] >= row->cells.size()) continue;
        const std::string& text = row->cells[columns[field]].text;
        record.values[field] = {text, JsonWriter().value(text).take()};
    }
    return record;
}

Framing framing_of(std::string_view start) {
    const std::string_view first_line = trim(start.substr(0, start.find_first_of("\r\n")));
    if (start.starts_with('[')) return Framing::json_values;
    if (first_line == "{") return Framing::json_values;
    // Even the first record may be the bad one.
    return start.starts_with('{') || trim(start.substr(first_line.size())).starts_with("{\"") ? Framing::json_lines
                                                                                              : Framing::csv;
}

}  // namespace

void read_data_set(ByteSource& source, const std::string& file, const std::vector<std::string>& fields,
                   const std::function<void(const DataRecord&)>& take) {
    TextWindow window(source);
    if (window.refusal())
        throw InputError(file, 1, "this is not a text file; a data set is JSON Lines, a JSON array or CSV");
    window.extend_to(1U << 16U);
    const std::string_view start = trim(window.text().substr(0, 1U << 16U));
    const Framing framing = framing_of(start);
    const char separator = framing == Framing::csv ? guess_csv_separator(start) : ',';
    RecordCutter cutter(window);
    if (start.starts_with('[')) cutter.skip_past('[');
    const auto columns =
        framing == Framing::csv ? find_csv_columns(cutter, separator, file, fields) : std::vector<std::size_t>{};
    bool any = false;
    for (RawRecord raw; cutter.next(framing, separator, raw);) {
        if (raw.too_long) {
            take({raw.line, "the record is " + past_limit(record_limit),
                  std::vector<std::optional<FieldValue>>(fields.size())});
        } else if (framing != Framing::csv) {
            take(json_record(raw, fields));
        } else if (const auto row = csv_row(raw, separator); !row || !row->blank()) {
            take(csv_record(raw, row, columns));
        }
        any = true;
    }
    if (!any) throw InputError(file, 1, "the file holds no records");
}

}  // namespace hanoi
