// Writes JSON straight into a string. A class's results hold millions of values, and building a nlohmann::json tree
// of them takes longer than the grading; that library does all the parsing. RapidJSON has such a writer, but its
// last release stops at invalid UTF-8, which a student's text may hold.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

class JsonWriter {
public:
    JsonWriter& begin_object() { return open('{'); }
    JsonWriter& end_object() { return close('}'); }
    JsonWriter& begin_array() { return open('['); }
    JsonWriter& end_array() { return close(']'); }
    JsonWriter& key(std::string_view name);

    JsonWriter& null() { return raw("null"); }
    // Text that is JSON already.
    JsonWriter& raw(std::string_view json);
    // Invalid UTF-8 becomes U+FFFD.
    JsonWriter& value(std::string_view text);
    JsonWriter& value(double number);
    template <std::integral Number>
    JsonWriter& value(Number number) {
        if constexpr (std::same_as<Number, bool>) {
            return raw(number ? "true" : "false");
        } else {
            return integer(static_cast<std::int64_t>(number));
        }
    }
    template <typename Value>
    JsonWriter& value(const std::optional<Value>& maybe) {
        return maybe ? value(*maybe) : null();
    }
    template <typename Value>
    JsonWriter& value(const std::vector<Value>& values) {
        begin_array();
        for (const Value& item : values) value(item);
        return end_array();
    }

    template <typename Value>
    JsonWriter& member(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    std::string take() { return std::move(text_); }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& integer(std::int64_t number);

    std::string text_;
    bool after_value_ = false;
};

}  // namespace hanoi
