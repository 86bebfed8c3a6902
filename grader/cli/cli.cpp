#include "grader/cli/cli.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "grader/cli/help.hpp"
#include "grader/support/text.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

bool asks_for_help(const std::string& word) {
    return word == "--help" || word == "-h";
}

int print_and_succeed(const std::string& text) {
    write_standard_output(text);
    return exit_success;
}

int dispatch(const std::vector<std::string>& words) {
    if (words.empty()) {
        std::fputs(program_help().c_str(), stderr);
        return exit_could_not_judge;
    }
    if (asks_for_help(words[0])) return print_and_succeed(program_help());
    if (words[0] == "--version") return print_and_succeed(fmt::format("hanoi-grader {}\n", grader_version()));
    const Command command = find_command(words[0]);
    const std::vector<std::string> rest(words.begin() + 1, words.end());
    if (std::any_of(rest.begin(), std::ranges::find(rest, "--"), asks_for_help)) {
        return print_and_succeed(command_help(command));
    }
    return command.run_unparsed ? command.run_unparsed(rest) : command.run(parse_arguments(command, rest));
}

}  // namespace

std::vector<Command> all_commands() {
    return {check_command(), solve_command(), grade_command(), specs_command(),
            init_command(),  judge_command(), help_command()};
}

Command find_command(const std::string& name) {
    std::vector<std::string> names;
    for (Command& command : all_commands()) {
        if (command.name == name) return std::move(command);
        names.push_back(command.name);
    }
    throw InputError("unknown command " + in_quotes(name) + suggestion(name, names));
}

int run_program(const std::vector<std::string>& words) {
    try {
        return dispatch(words);
    } catch (const std::bad_alloc&) {
        std::fputs("hanoi-grader: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fputs(("hanoi-grader: " + printable(error.what()) + "\n").c_str(), stderr);
    }
    return exit_could_not_judge;
}

}  // namespace hanoi
