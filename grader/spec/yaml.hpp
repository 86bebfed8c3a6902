// The one YAML loader. yaml-cpp parses; this builds a plain tree from its events, since its own nodes keep repeated
// keys, convert `n` and `010` by surprise, and expand aliases without bound.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "grader/support/support.hpp"

namespace hanoi {

constexpr Limit spec_size_limit{"spec size", 1U << 20U, "bytes"};

// Every accessor throws InputError, with the file, the line and the key, where the value is not of that kind.
struct YamlNode {
    enum class Kind { empty, scalar, list, map };

    Kind kind = Kind::empty;
    std::string key;  // in a map, this value's key; in a list, the list's
    std::string scalar;
    std::vector<YamlNode> children;
    std::shared_ptr<const std::string> file;
    std::uint64_t line = 1;

    [[noreturn]] void fail(std::string_view cause) const;

    const std::string& text() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    double number(double least, double most) const;
    bool flag() const;
    // The index of the value among `choices`.
    std::size_t choice(const std::vector<std::string>& choices) const;
    // A single value counts as a list of one.
    std::vector<YamlNode> items() const;
    const std::vector<YamlNode>& entries() const;

    // Refuses any other key, and suggests the nearest.
    void allow_keys(const std::vector<std::string>& keys) const;
    const YamlNode* find(std::string_view name) const;
    const YamlNode& require(std::string_view name) const;
};

// `bytes` is one document in any encoding, whose top is a map. `color` is read as `colour`.
YamlNode parse_yaml(std::string_view bytes, const std::string& file);

// A document that reads back as `top`, with no comments.
std::string yaml_text(const YamlNode& top);
YamlNode without_keys(YamlNode map, const std::vector<std::string>& keys);
// Refuses a `version` newer than this release's.
void check_format_version(const YamlNode& top);

}  // namespace hanoi
