#include "grader/source/call_graph.hpp"

#include <algorithm>
#include <map>

#include "grader/source/source_words.hpp"

namespace hanoi {
namespace {

constexpr std::size_t most_lists = 8;

bool takes(const std::vector<SourceParameter>& parameters, std::size_t arguments) {
    return arguments <= parameters.size() &&
           std::ranges::all_of(std::span(parameters).subspan(arguments), [](const SourceParameter& parameter) {
               return parameter.default_value || parameter.type.starts_with("**") || parameter.type == "*";
           });
}

}  // namespace

std::vector<SourceParameter> given_parameters(const Outline& outline, const SourceFunction& function) {
    std::vector<SourceParameter> parameters = function.parameters;
    if (outline.tree.grammar() != Grammar::python || function.owner.empty() || parameters.empty()) return parameters;
    const SyntaxNode around = function.node.parent();
    if (around.kind() != "decorated_definition" || around.text().find("@staticmethod") == std::string_view::npos)
        parameters.erase(parameters.begin());
    return parameters;
}

std::vector<SyntaxNode> bound_arguments(const std::vector<SourceParameter>& parameters, const SourceCall& call) {
    std::vector<SyntaxNode> bound(parameters.size());
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        const SyntaxNode& argument = call.arguments[place];
        if (argument.kind() == "keyword_argument") {
            const auto named = std::ranges::find(parameters, argument.field("name").text(), &SourceParameter::name);
            if (named != parameters.end()) bound[named - parameters.begin()] = argument.field("value");
        } else if (place < bound.size()) {
            bound[place] = argument;
        }
    }
    return bound;
}

CallGraph::CallGraph(const Outline& outline)
    : outline_(outline), reached_(std::min<std::size_t>(outline.functions.size(), followed_functions_limit.value)) {
    std::map<std::string_view, std::vector<std::size_t>> by_name;
    std::vector<std::vector<SourceParameter>> parameters;
    for (std::size_t function = 0; function < reached_.size(); ++function) {
        by_name[outline.functions[function].name.text()].push_back(function);
        parameters.push_back(given_parameters(outline, outline.functions[function]));
    }
    for (const SourceCall& call : outline.calls) {
        std::vector<std::size_t>& called = targets_.emplace_back();
        const std::vector<std::size_t>& named = by_name[call.name.text()];
        for (const std::size_t function : named) {
            if (named.size() == 1 || takes(parameters[function], call.arguments.size())) called.push_back(function);
        }
        if (!call.inside || *call.inside >= reached_.size()) continue;
        for (const std::size_t function : called) reached_[*call.inside].set(function);
    }
    for (std::size_t between = 0; between < reached_.size(); ++between) {
        for (auto& reached : reached_) {
            if (reached.test(between)) reached |= reached_[between];
        }
    }
}

bool CallGraph::reaches(std::size_t caller, std::size_t called) const {
    return std::max(caller, called) < reached_.size() && reached_[caller].test(called);
}

bool CallGraph::leads_to(std::size_t call, std::size_t function) const {
    return std::ranges::any_of(targets_[call],
                               [&](std::size_t target) { return target == function || reaches(target, function); });
}

std::vector<const SourceCall*> CallGraph::calls_under(std::size_t function) const {
    std::vector<const SourceCall*> calls;
    for (const SourceCall& call : outline_.calls) {
        if (call.inside && (*call.inside == function || reaches(function, *call.inside))) calls.push_back(&call);
    }
    return calls;
}

std::optional<std::size_t> find_function(const Outline& outline, const FunctionCall& call) {
    const bool counts_arguments = outline.tree.grammar() != Grammar::javascript;
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < outline.functions.size(); ++index) {
        const SourceFunction& function = outline.functions[index];
        const bool is_local = function.inside && function.owner.empty();
        if (function.name.text() != call.function || is_local) continue;
        if (!call.owner.empty() && function.owner != last_name_in(call.owner)) continue;
        if (counts_arguments && !takes(given_parameters(outline, function), call.arguments.size())) continue;
        if (!found || function.owner.empty()) found = index;
    }
    return found;
}

std::vector<std::string> lists_added_to(const Outline& outline, std::size_t function) {
    constexpr std::array<std::string_view, 6> adders{"append", "push", "add", "push_back", "emplace_back", "addLast"};
    std::vector<std::string> lists;
    for (const SourceCall* call : CallGraph(outline).calls_under(function)) {
        const std::string_view name = last_name_in(call->receiver.text());
        if (name.empty() || std::ranges::count(adders, call->name.text()) == 0) continue;
        if (lists.size() < most_lists && std::ranges::count(lists, name) == 0) lists.emplace_back(name);
    }
    return lists;
}

std::string_view last_name_in(std::string_view expression) {
    std::size_t begin = expression.size();
    while (begin > 0 && is_name_letter(expression[begin - 1])) --begin;
    return expression.substr(begin);
}

}  // namespace hanoi
