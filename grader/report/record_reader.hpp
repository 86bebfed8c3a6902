// Reads the records of record_fields.hpp back from JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "grader/report/record_fields.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

// Throws InputError or nlohmann's exception where a value is of the wrong kind, or does not fit the puzzle, so that
// what it reads is safe to draw. A missing key reads as null, and a strange one is passed over.
class RecordReader {
public:
    using Json = nlohmann::json;

    // `puzzle` is the one that a result was judged on; null where there is none.
    explicit RecordReader(const Json& object, const Puzzle* puzzle = nullptr) : object_(object), puzzle_(puzzle) {}

    void operator()(const char* key, auto&& value) const {
        static const Json null;
        const auto found = object_.find(key);
        read(found == object_.end() ? null : *found, value);
    }
    void derived(const char* /*key*/, const auto& /*value*/) const {}
    void null_if(bool /*is_null*/, const char* key, double& value) const { (*this)(key, or_null(value)); }

private:
    template <typename Index>
    static Index index_of(const auto& names, std::string_view name) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) throw InputError("unknown name " + in_quotes(name));
        return static_cast<Index>(found - names.begin());
    }

    template <typename Value>
    void read(const Json& json, Value& value) const {
        if constexpr (std::is_enum_v<Value>) {
            value = index_of<Value>(codes_of(value), json.get<std::string>());
        } else if constexpr (requires { list_fields(*this, value); }) {
            const RecordReader inner(json, puzzle_);
            list_fields(inner, value);
        } else {
            json.get_to(value);
        }
    }
    template <typename Value>
    void read(const Json& json, std::optional<Value>& maybe) const {
        if (!json.is_null()) read(json, maybe.emplace());
    }
    template <typename Value>
    void read(const Json& json, OrNull<Value>& maybe) const {
        if (!json.is_null()) read(json, maybe.value);
    }
    template <typename Value>
    void read(const Json& json, std::vector<Value>& values) const {
        for (const Json& item : json.get_ref<const Json::array_t&>()) read(item, values.emplace_back());
    }
    void read(const Json& json, Count& count) const;
    void read(const Json& json, Timestamp& time) const;
    void read(const Json& json, NamedRod<Rod>& name) const;
    void read(const Json& json, Move& move) const;
    void read(const Json& json, Disk& disk) const;
    void read(const Json& json, Position& position) const;
    void read(const Json& json, RecordLabel& record) const;
    const Puzzle& puzzle() const;

    const Json& object_;
    const Puzzle* puzzle_;
};

// The inverse of result_json_line(). Throws only InputError.
Result result_from_json(const nlohmann::json& json, std::shared_ptr<const Puzzle> puzzle);

}  // namespace hanoi
