#include <fmt/format.h>

#include <algorithm>

#include "grader/spec/yaml.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

void YamlNode::fail(std::string_view cause) const {
    throw InputError(*file, line, cause);
}

const std::string& YamlNode::text() const {
    if (kind == Kind::empty) fail(in_quotes(key) + " has no value");
    if (kind != Kind::scalar)
        fail(in_quotes(key) + " must be a single value; put quotes round text with [, { or a colon");
    return scalar;
}

std::int64_t YamlNode::integer(std::int64_t least, std::int64_t most) const {
    const auto value = parse_integer(text());
    if (!value || *value < least || *value > most) {
        fail(fmt::format("{} must be a whole number from {} to {}, not {}", in_quotes(key), least, most,
                         in_quotes(scalar)));
    }
    return *value;
}

double YamlNode::number(double least, double most) const {
    const auto value = parse_decimal(text());
    if (!value || *value < least || *value > most) {
        const bool like_percent = most == 1 && (scalar.ends_with('%') || value > 1);
        fail(fmt::format("{} must be a number from {} to {}, not {}{}", in_quotes(key), decimal_text(least),
                         decimal_text(most), in_quotes(scalar), like_percent ? "; write 10% as 0.1" : ""));
    }
    return *value;
}

bool YamlNode::flag() const {
    const std::string word = ascii_lower(text());
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    fail(fmt::format("{} must be true or false, not {}", in_quotes(key), in_quotes(scalar)));
}

std::size_t YamlNode::choice(const std::vector<std::string>& choices) const {
    const auto found = std::ranges::find(choices, ascii_lower(text()));
    if (found == choices.end()) {
        fail(fmt::format("{} cannot be {}{}", in_quotes(key), in_quotes(scalar), suggestion(scalar, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::vector<YamlNode> YamlNode::items() const {
    if (kind == Kind::empty) fail(in_quotes(key) + " has no value");
    return kind == Kind::list ? children : std::vector{*this};
}

const std::vector<YamlNode>& YamlNode::entries() const {
    if (kind != Kind::map && kind != Kind::empty) fail(in_quotes(key) + " must hold `key: value` pairs");
    return children;
}

void YamlNode::allow_keys(const std::vector<std::string>& keys) const {
    for (const YamlNode& entry : entries()) {
        if (std::ranges::find(keys, entry.key) != keys.end()) continue;
        if (entry.kind == Kind::empty && parse_integer(entry.key)) {
            entry.fail("unknown key " + in_quotes(entry.key) + "; a list needs brackets, as in [1, 2, 3]");
        }
        const bool glued = entry.key.find(':') != std::string::npos;
        entry.fail("unknown key " + in_quotes(entry.key) +
                   (glued ? "; a key's colon needs a space after it" : suggestion(entry.key, keys)));
    }
}

const YamlNode* YamlNode::find(std::string_view name) const {
    const auto found = std::ranges::find(entries(), name, &YamlNode::key);
    return found == children.end() ? nullptr : &*found;
}

const YamlNode& YamlNode::require(std::string_view name) const {
    const YamlNode* found = find(name);
    if (found == nullptr) fail(fmt::format("the key \"{}\" is missing", name));
    return *found;
}

YamlNode without_keys(YamlNode map, const std::vector<std::string>& keys) {
    std::erase_if(map.children, [&](const YamlNode& entry) { return std::ranges::count(keys, entry.key) > 0; });
    return map;
}

void check_format_version(const YamlNode& top) {
    const YamlNode* version = top.find("version");
    if (version != nullptr && version->integer(1, 1'000'000) > 1) {
        version->fail(fmt::format("format version {} is newer than hanoi-grader {}, which reads version 1; upgrade it",
                                  version->scalar, grader_version()));
    }
}

}  // namespace hanoi
