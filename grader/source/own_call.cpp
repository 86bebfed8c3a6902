#include "grader/source/own_call.hpp"

#include <algorithm>

#include "grader/source/source_words.hpp"

namespace hanoi {
namespace {

// What an assignment or a declaration gives the variable, also in `a, b = [1], []`.
SyntaxNode value_given_by(const SyntaxNode& node, std::string_view name) {
    const std::string_view kind = node.kind();
    const bool assigns = kind == "assignment" || kind == "assignment_expression";
    if (!assigns && kind != "variable_declarator" && kind != "init_declarator") return {};
    const SyntaxNode left = assigns ? node.field("left") : node.parts().front();
    const SyntaxNode right = node.field(assigns ? "right" : "value");
    if (left.kind() != "pattern_list")
        return has_word(left.text(), name) && left.parts().size() < 2 ? right : SyntaxNode{};
    const std::vector<SyntaxNode> names = left.parts();
    const std::vector<SyntaxNode> values = right.parts();
    const std::size_t place = std::ranges::find(names, name, &SyntaxNode::text) - names.begin();
    return right.kind() == "expression_list" && place < std::min(names.size(), values.size()) ? values[place]
                                                                                              : SyntaxNode{};
}

SyntaxNode first_value_of(const Outline& outline, const SourceCall& call, const SyntaxNode& argument) {
    if (argument.kind() != "identifier") return argument;
    const SyntaxNode scope = call.inside ? outline.functions[*call.inside].node : SyntaxNode{};
    for (const SyntaxNode& node : scope.descendants()) {
        if (const SyntaxNode value = value_given_by(node, argument.text())) return value;
    }
    for (const SyntaxNode& node : outline.tree.root().descendants()) {
        const SyntaxNode value = value_given_by(node, argument.text());
        const auto holds_it = [&](const SourceFunction& function) { return function.node.holds(node); };
        if (value && std::ranges::none_of(outline.functions, holds_it)) return value;
    }
    return argument;
}

}  // namespace

OwnCall own_call_of(const Outline& outline, const CallGraph& graph, std::size_t function) {
    const std::vector<SourceParameter> parameters = given_parameters(outline, outline.functions[function]);
    OwnCall own{.arguments = std::vector<SyntaxNode>(parameters.size())};
    for (std::size_t index = 0; index < outline.calls.size() && own.call == nullptr; ++index) {
        const SourceCall& call = outline.calls[index];
        if (std::ranges::count(graph.targets(index), function) == 0) continue;
        if (call.inside && (*call.inside == function || graph.reaches(function, *call.inside))) continue;
        own = {&call, bound_arguments(parameters, call)};
    }
    for (std::size_t place = 0; place < parameters.size(); ++place) {
        const SyntaxNode& argument = own.arguments[place];
        own.values.push_back(argument ? first_value_of(outline, *own.call, argument) : parameters[place].default_value);
    }
    return own;
}

std::optional<CallArgument> literal_at(const SyntaxNode& node) {
    const std::string_view text = node.text();
    if (parse_integer(text)) return CallArgument{CallArgument::Kind::number, std::string(text)};
    const bool quoted = text.size() >= 2 && (text[0] == '"' || text[0] == '\'') &&
                        text.find(text[0], 1) == text.size() - 1 &&
                        text.find_first_of("\\\r\n{") == std::string_view::npos;
    if (!quoted) return std::nullopt;
    return CallArgument{CallArgument::Kind::text, std::string(text.substr(1, text.size() - 2))};
}

CallArgument other_argument(Grammar grammar, const SyntaxNode& value, bool is_list) {
    using enum CallArgument::Kind;
    if (const auto literal = literal_at(value)) return *literal;
    if (grammar != Grammar::python && grammar != Grammar::javascript)
        return value.text() == "true" ? CallArgument{number, "1"} : CallArgument{empty};
    if (!value || value.kind() == "identifier") return is_list ? CallArgument{empty} : CallArgument{number, "0"};
    std::vector<SourceEdit> comments;
    for (const SyntaxNode& node : value.descendants()) {
        if (node.is_comment()) comments.push_back({node.begin() - value.begin(), node.end() - value.begin()});
    }
    return {expression, replace_all(replace_all(with_edits(value.text(), comments), "\r", ""), "\n", " ")};
}

}  // namespace hanoi
