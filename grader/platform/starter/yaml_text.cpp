#include "grader/platform/starter/yaml_text.hpp"

#include <algorithm>

#include "grader/support/json_writer.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

bool holds_only_scalars(const YamlNode& node) {
    return std::ranges::all_of(node.children, [](const YamlNode& child) { return child.children.empty(); });
}

std::string flow_text(const YamlNode& node) {
    if (node.kind == YamlNode::Kind::empty) return "null";
    if (node.kind == YamlNode::Kind::scalar) return yaml_scalar(node.scalar);
    const bool is_map = node.kind == YamlNode::Kind::map;
    std::vector<std::string> items;
    items.reserve(node.children.size());
    for (const YamlNode& child : node.children) {
        items.push_back((is_map ? yaml_scalar(child.key) + ": " : "") + flow_text(child));
    }
    return is_map ? '{' + join(items, ", ") + '}' : '[' + join(items, ", ") + ']';
}

// The first entry opens with `opening`, and the rest with as many spaces.
std::string block_text(const YamlNode& map, std::string opening) {
    const std::string indent(opening.size(), ' ');
    std::string text;
    for (const YamlNode& entry : map.children) {
        text += opening + yaml_scalar(entry.key) + ':';
        opening = indent;
        if (entry.kind != YamlNode::Kind::list || holds_only_scalars(entry)) {
            text += ' ' + flow_text(entry) + '\n';
            continue;
        }
        text += '\n';
        for (const YamlNode& item : entry.children) {
            const bool is_block = item.kind == YamlNode::Kind::map && !item.children.empty();
            text += is_block ? block_text(item, indent + "  - ") : indent + "  - " + flow_text(item) + '\n';
        }
    }
    return text;
}

std::size_t offset_of_line(const std::string& text, std::uint64_t line) {
    std::size_t offset = 0;
    while (--line > 0 && offset < text.size()) offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    return offset;
}

// `done` is how far the text has been changed; a tree's nodes come in the order of the text.
void change_values(std::string& text, std::size_t& done, const YamlNode& before, const YamlNode& after) {
    for (std::size_t index = 0; index < before.children.size(); ++index) {
        change_values(text, done, before.children[index], after.children[index]);
    }
    if (before.scalar == after.scalar) return;
    const std::size_t colon = text.find(':', text.find(before.key, std::max(done, offset_of_line(text, before.line))));
    std::size_t begin = text.find(before.scalar, colon);
    if (begin == std::string::npos) return;
    std::size_t length = before.scalar.size();
    if (text[begin - 1] == '"' || text[begin - 1] == '\'') {
        --begin;
        length += 2;
    }
    const std::string value = yaml_scalar(after.scalar);
    text.replace(begin, length, value);
    done = begin + value.size();
}

}  // namespace

std::string yaml_scalar(const std::string& value) {
    const auto is_word_letter = [](char letter) { return is_ascii_letter(letter) || is_digit(letter); };
    const auto is_plain = [&](char letter) {
        return is_word_letter(letter) || std::string_view(" _./+-<>").find(letter) != std::string_view::npos;
    };
    const bool plain = !value.empty() && is_word_letter(value.front()) && value.back() != ' ' &&
                       ascii_lower(value) != "null" && std::ranges::all_of(value, is_plain);
    return plain ? value : JsonWriter().value(value).take();
}

std::string yaml_text(const YamlNode& top) {
    return block_text(top, "");
}

bool reads_as(const std::string& text, const YamlNode& top) {
    try {
        return yaml_text(parse_yaml(text, "")) == yaml_text(top);
    } catch (const InputError&) {
        return false;
    }
}

std::optional<std::string> with_values_changed(std::string text, const YamlNode& before, const YamlNode& after) {
    std::size_t done = 0;
    change_values(text, done, before, after);
    return reads_as(text, after) ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace hanoi
