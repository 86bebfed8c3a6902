#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "grader/spec/yaml.hpp"

namespace hanoi {
namespace {

void emit(YAML::Emitter& output, const YamlNode& node, bool is_top) {
    if (node.kind == YamlNode::Kind::empty) {
        output << YAML::Null;
    } else if (node.kind == YamlNode::Kind::scalar) {
        output << node.scalar;
    } else {
        const bool is_map = node.kind == YamlNode::Kind::map;
        const bool is_flat =
            std::ranges::all_of(node.children, [](const YamlNode& child) { return child.children.empty(); });
        output << (is_flat && !(is_top && is_map) ? YAML::Flow : YAML::Block)
               << (is_map ? YAML::BeginMap : YAML::BeginSeq);
        for (const YamlNode& child : node.children) emit(is_map ? output << child.key : output, child, false);
        output << (is_map ? YAML::EndMap : YAML::EndSeq);
    }
}

}  // namespace

std::string yaml_text(const YamlNode& top) {
    YAML::Emitter output;
    emit(output, top, true);
    return std::string(output.c_str()) + '\n';
}

}  // namespace hanoi
