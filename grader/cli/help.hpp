// The command tables as help text, as a man page and as completions for three shells.
#pragma once

#include "grader/cli/command.hpp"

namespace hanoi {

// Words about the whole program, in the form of Command::details.
struct HelpTopic {
    std::string title;  // of the man page's section
    std::string text;
};

constexpr std::string_view program_purpose = "judge and grade solutions of the Tower of Hanoi and its variants";
std::vector<HelpTopic> help_topics();

// An option's help, with its choices.
std::string option_help(const Option& option);

std::string program_help();
std::string command_help(const Command& command);
std::string man_page();

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace hanoi
