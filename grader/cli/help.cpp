#include <fmt/core.h>

#include "grader/cli/command.hpp"
#include "grader/support/text.hpp"

namespace hanoi {

std::string program_help() {
    std::string text =
        "hanoi-grader judges and grades solutions of the Tower of Hanoi and its variants.\n\nCommands:\n";
    for (const Command& command : all_commands()) text += fmt::format("  {:<7} {}\n", command.name, command.summary);
    return text + "\n`hanoi-grader COMMAND --help` shows a command's options.\n";
}

std::string command_help(const Command& command) {
    std::string text =
        fmt::format("Usage: hanoi-grader {} {}\n\n{}\n\nOptions:\n", command.name, command.operands, command.summary);
    for (const Option& option : command.options) {
        text += fmt::format("  {:<24} {}\n", option.flag() + " " + option.value, option.help);
    }
    text += "\nExamples:\n";
    for (const std::string& example : command.examples) text += "  hanoi-grader " + example + "\n";
    return text;
}

}  // namespace hanoi
