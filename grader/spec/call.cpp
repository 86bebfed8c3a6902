#include "grader/spec/call.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

constexpr std::string_view quote_marks = "\"'`";

bool is_dotted_name(std::string_view text) {
    const auto fits = [](char letter) {
        return is_ascii_letter(letter) || is_digit(letter) || letter == '_' || letter == '$' || letter == '.' ||
               static_cast<unsigned char>(letter) >= 0x80;
    };
    return !text.empty() && !is_digit(text[0]) && text[0] != '.' && text.back() != '.' &&
           std::ranges::all_of(text, fits);
}

// The length of the quoted text with which `text` starts.
std::size_t quoted_length(std::string_view text) {
    for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == text[0]) return at + 1;
    }
    throw InputError("a quote is not closed");
}

// The length of the quoted text or the pair of brackets with which `text` starts; else 1.
std::size_t group_length(std::string_view text) {
    std::string awaited;
    std::size_t at = 0;
    while (at < text.size() && (at == 0 || !awaited.empty())) {
        const char letter = text[at];
        at += quote_marks.find(letter) != std::string_view::npos ? quoted_length(text.substr(at)) : 1;
        if (const std::size_t kind = std::string_view("([{").find(letter); kind != std::string_view::npos) {
            awaited += ")]}"[kind];
        } else if (letter == ')' || letter == ']' || letter == '}') {
            if (!awaited.ends_with(letter)) throw InputError(fmt::format("nothing opens the \"{}\"", letter));
            awaited.pop_back();
        }
    }
    if (!awaited.empty()) throw InputError(fmt::format("a \"{}\" is missing", awaited.back()));
    return at;
}

std::vector<std::string_view> split_arguments(std::string_view text) {
    std::vector<std::string_view> arguments;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < text.size(); at += group_length(text.substr(at))) {
        if (text[at] != ',') continue;
        arguments.push_back(trim(text.substr(begin, at - begin)));
        begin = at + 1;
    }
    if (!trim(text.substr(begin)).empty()) arguments.push_back(trim(text.substr(begin)));
    return arguments;
}

CallArgument parse_placeholder(std::string_view inside, const std::vector<std::string>& rod_names) {
    if (!inside.starts_with("stack "))
        throw InputError(fmt::format("{{{}}} is neither {{n}} nor a stack such as {{stack A}}", printable(inside, 40)));
    const std::string name(trim(inside.substr(inside.find(' '))));
    const auto rod = std::ranges::find(rod_names, name);
    if (rod == rod_names.end()) throw InputError("there is no rod " + in_quotes(name) + suggestion(name, rod_names));
    return {CallArgument::Kind::stack, name, static_cast<Rod>(rod - rod_names.begin())};
}

CallArgument parse_argument(std::string_view text, const std::vector<std::string>& rod_names) {
    if (text.empty()) throw InputError("an argument is missing between two commas");
    if (text == "{n}" || parse_integer(text)) return {CallArgument::Kind::number, std::string(text)};
    if (std::ranges::count(rod_names, text) > 0)
        throw InputError(fmt::format("the rod {0} must be written \"{0}\", or {{stack {0}}} for its disks", text));
    const bool is_quoted = quote_marks.find(text[0]) != std::string_view::npos;
    const std::size_t first = is_quoted || text[0] == '{' ? group_length(text) : text.find_first_not_of("0123456789");
    if (first == text.size()) {
        const std::string_view inside = text.substr(1, first - 2);
        if (is_quoted && inside.find_first_of("\\$\n") == std::string_view::npos)
            return {CallArgument::Kind::text, std::string(inside)};
        if (text[0] == '{' && !inside.empty() && inside.find(':') == std::string_view::npos)
            return parse_placeholder(trim(inside), rod_names);
    } else if (first > 0 && first != std::string_view::npos) {
        const char next = trim(text.substr(first)).front();
        if (is_digit(next) || next == '{' || next == '"' || next == '\'')
            throw InputError("a comma is missing in " + printable(text, 40));
    }
    return {CallArgument::Kind::expression, std::string(text)};
}

}  // namespace

bool FunctionCall::has(CallArgument::Kind kind) const {
    return std::ranges::count(arguments, kind, &CallArgument::kind) > 0;
}

FunctionCall parse_call(std::string_view text, const std::vector<std::string>& rod_names) {
    text = trim(text);
    while (text.ends_with(';')) text = trim(text.substr(0, text.size() - 1));
    FunctionCall call{.written = std::string(text)};
    const std::size_t open = text.find('(');
    if (open == 0 || open == std::string_view::npos) throw InputError("it needs a function's name and brackets");
    split_arguments(text);
    const std::string name = replace_all(trim(text.substr(0, open)), "::", ".");
    const std::size_t length = group_length(text.substr(open));
    // Such as `new Game({n}).solve()`.
    if (name.starts_with("new ") || trim(text.substr(open + length)).starts_with('.')) return call;
    if (!is_dotted_name(name)) throw InputError(in_quotes(name) + " is not a function's name");
    if (open + length < text.size()) throw InputError("something follows the closing bracket");

    const std::size_t dot = name.rfind('.');
    call.owner = dot == std::string::npos ? "" : name.substr(0, dot);
    call.function = name.substr(dot + 1);
    for (const std::string_view argument : split_arguments(text.substr(open + 1, length - 2)))
        call.arguments.push_back(parse_argument(argument, rod_names));
    return call;
}

std::vector<std::string> stack_sizes(const Puzzle& puzzle, Rod rod, bool top_first) {
    std::vector<std::string> sizes;
    for (const Disk disk : puzzle.start.at(rod)) sizes.push_back(std::to_string(disk.size));
    if (top_first) std::ranges::reverse(sizes);
    return sizes;
}

std::string argument_text(const CallArgument& argument, const Puzzle& puzzle, bool top_first) {
    switch (argument.kind) {
        case CallArgument::Kind::text:
            return '"' + replace_all(with_n(argument.value, puzzle.n), "\"", "\\\"") + '"';
        case CallArgument::Kind::stack:
            return '[' + join(stack_sizes(puzzle, argument.rod, top_first), ", ") + ']';
        case CallArgument::Kind::empty:
            return "{}";
        default:
            return with_n(argument.value, puzzle.n);
    }
}

std::string call_text(const FunctionCall& call, const Puzzle& puzzle) {
    if (!call.written.empty() && !call.has_stacks()) return with_n(call.written, puzzle.n);
    std::vector<std::string> arguments;
    arguments.reserve(call.arguments.size());
    for (const CallArgument& argument : call.arguments)
        arguments.push_back(argument_text(argument, puzzle, call.top_first));
    return fmt::format("{}{}({})", call.owner.empty() ? "" : call.owner + ".", call.function, join(arguments, ", "));
}

}  // namespace hanoi
