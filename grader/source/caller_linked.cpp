#include "grader/source/caller_linked.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/source/source_words.hpp"

namespace hanoi {
namespace {

bool declares(const SyntaxNode& scope, std::string_view name) {
    for (const SyntaxNode& part : scope.parts()) {
        if (part.kind() != "declaration" && part.kind() != "field_declaration") continue;
        for (SyntaxNode declarator : part.parts()) {
            while (declarator.kind() == "init_declarator" || declarator.kind() == "array_declarator")
                declarator = declarator.field("declarator");
            if (declarator.text() == name && declarator != part.field("type")) return true;
        }
    }
    return false;
}

// How `main` names a variable that the function sees; empty where it cannot.
std::string variable_seen(const Outline& outline, const SourceFunction& function, const FunctionCall& call,
                          const std::string& name) {
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        if (function.parameters[place].name == name) return fmt::format("hanoi_{}.value", place);
    }
    for (const SourceClass& type : outline.classes) {
        if (type.name.text() != function.owner || !declares(type.node.field("body"), name)) continue;
        return type.node.kind() == "namespace_definition" ? function.owner + "::" + name : "hanoi_owner." + name;
    }
    return declares(outline.tree.root(), name) ? "::" + name : "";
}

bool is_namespace(const Outline& outline, std::string_view name) {
    return std::ranges::any_of(outline.classes, [&](const SourceClass& type) {
        return type.name.text() == name && type.node.kind() == "namespace_definition";
    });
}

// A parameter that takes any type gets that of its argument.
std::string cpp_type_for(const SourceFunction& function, const SourceParameter& parameter, CallArgument::Kind kind) {
    bool is_open = has_word(parameter.type, "auto");
    for (const SyntaxNode& declared : function.node.parent().field("parameters").parts())
        is_open = is_open || has_word(parameter.type, last_name_in(declared.text()));
    if (!is_open) return parameter.type;
    return kind == CallArgument::Kind::text ? "const char*" : "int";
}

std::string c_reader_for(const Outline& outline, std::string type) {
    for (const SyntaxNode& part : outline.tree.root().parts()) {
        if (part.kind() == "type_definition" && has_word(type, last_name_in(part.field("declarator").text())))
            type += part.field("type").field("body") ? part.field("declarator").text() : part.text();
    }
    const bool points = type.find_first_of("*[") != std::string::npos;
    if (has_word(type, "char")) return points ? "hanoi_caller_text" : "hanoi_caller_letter";
    return points ? "hanoi_caller_pointer" : "hanoi_caller_number";
}

}  // namespace

std::string c_main_for(const Outline& outline, const SourceFunction& function, const FunctionCall& call) {
    std::vector<std::string> arguments;
    arguments.reserve(call.arguments.size());
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        const std::string& type = function.parameters[place].type;
        arguments.push_back(has_word(type, "FILE") ? "stdout"
                                                   : fmt::format("{}({})", c_reader_for(outline, type), place));
    }
    std::string made = fmt::format("{}({})", call.function, join(arguments, ", "));
    const SyntaxNode result = function.node.field("type");
    const bool is_number = (result.kind() == "primitive_type" || result.kind() == "sized_type_specifier" ||
                            (result.kind() == "type_identifier" && result.text().size() <= 3)) &&
                           result.text() != "void" && function.node.field("declarator").kind() == "function_declarator";
    if (is_number) made = "hanoi_caller_value(" + made + ")";
    return fmt::format("\nsigned main(void) {{ hanoi_caller_read(); {}; return 0; }}\n", made);
}

std::string cpp_main_for(const Outline& outline, const SourceFunction& function, const FunctionCall& call) {
    std::string text = "\nsigned main() {\n    hanoi_caller_read();\n";
    std::string name = function.owner + "::" + call.function;
    if (!function.owner.empty() && !is_namespace(outline, function.owner)) {
        text += fmt::format("    auto& hanoi_owner = *hanoi_caller::make<{}>(\"\", hanoi_caller::Best());\n",
                            function.owner);
        name = "hanoi_owner." + call.function;
    }
    std::vector<std::string> arguments;
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        if (has_word(function.parameters[place].type, "ostream") || has_word(function.parameters[place].type, "FILE")) {
            arguments.emplace_back(has_word(function.parameters[place].type, "FILE") ? "stdout" : "std::cout");
            continue;
        }
        text +=
            fmt::format("    hanoi_caller::Argument<{}> hanoi_{}({});\n",
                        cpp_type_for(function, function.parameters[place], call.arguments[place].kind), place, place);
        arguments.push_back(fmt::format("hanoi_{}.get()", place));
    }
    if (const std::string stacks = variable_seen(outline, function, call, call.shared_stacks);
        !stacks.empty() && !call.shared_stacks.empty())
        text += fmt::format("    hanoi_caller::share({}, hanoi_caller::Best());\n", stacks);
    text += fmt::format("    auto hanoi_result = ({}({}), hanoi_caller::Nothing());\n    hanoi_caller::watch();\n",
                        name, join(arguments, ", "));

    const auto show = [&](std::string_view record, const std::string& variable) {
        const MovesFrom from = record == "returned" ? MovesFrom::returned : MovesFrom::pushed;
        if (variable.empty() || call.moves_from.value_or(from) != from) return;
        text += fmt::format("    hanoi_caller::show(\"{}\", {}, hanoi_caller::Best());\n", record, variable);
    };
    show("pushed", variable_seen(outline, function, call, "moves"));
    show("returned", "hanoi_result");
    for (const std::string& list : call.lists) show("gathered", variable_seen(outline, function, call, list));
    return text + "    return 0;\n}\n";
}

std::vector<SourceEdit> opened_classes(const Outline& outline) {
    std::vector<SourceEdit> edits;
    for (const SourceClass& type : outline.classes) {
        if (type.node.kind() == "namespace_definition") continue;
        const SyntaxNode body = type.node.field("body");
        edits.push_back({body.begin() + 1, body.begin() + 1, "public:"});
        for (const SyntaxNode& part : body.parts()) {
            if (part.kind() == "access_specifier") edits.push_back({part.begin(), part.end(), "public"});
        }
    }
    return edits;
}

}  // namespace hanoi
