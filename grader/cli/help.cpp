#include "grader/cli/help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "grader/spec/catalogue.hpp"
#include "grader/support/text.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

constexpr std::size_t help_width = 80;

// `start` opens the first line, and the later ones are indented to its end.
std::string hanging_paragraph(std::string start, std::string_view text) {
    const std::size_t indent = start.size();
    std::string lines = std::move(start);
    std::size_t column = indent;
    for (const std::string_view word : split(text, ' ')) {
        if (column > indent && column + 1 + word.size() > help_width) {
            lines += '\n' + std::string(indent, ' ');
            column = indent;
        } else if (column > indent) {
            lines += ' ';
            ++column;
        }
        lines += word;
        column += word.size();
    }
    return lines + '\n';
}

std::string help_row(const std::string& label, std::string_view text, std::size_t column) {
    if (label.size() + 4 <= column) return hanging_paragraph(fmt::format("  {:<{}}", label, column - 2), text);
    return "  " + label + '\n' + hanging_paragraph(std::string(column, ' '), text);
}

std::string help_paragraphs(std::string_view details) {
    std::string text;
    bool in_table = false;
    for (const std::string_view line : split(details, '\n')) {
        if (line.empty()) continue;
        const bool verbatim = line.starts_with(' ');
        if (!(verbatim && in_table)) text += '\n';
        text += verbatim ? std::string(line) + '\n' : hanging_paragraph("", line);
        in_table = verbatim;
    }
    return text;
}

// Long ones are continued as a shell would take them, and only before an option.
std::string example_lines(const std::string& example) {
    std::string lines = "  hanoi-grader";
    std::size_t line_start = 0;
    for (std::size_t begin = 0; begin < example.size();) {
        const std::size_t end = std::min(example.find(" --", begin), example.size());
        if (begin > 0 && lines.size() - line_start + 1 + (end - begin) > help_width - 2) {
            line_start = lines.size() + 3;
            lines += " \\\n     ";
        }
        lines += ' ' + example.substr(begin, end - begin);
        begin = end + 1;
    }
    return lines + '\n';
}

constexpr std::string_view spec_sentence =
    "SPEC is the path of a YAML file, or a built-in name such as hanoi; `hanoi-grader specs` lists them.\n";

std::string assignment_sentence() {
    return fmt::format("ASSIGNMENT is the path of a YAML file, or a built-in name: {}.\n",
                       join(built_in_names(DocumentKind::assignment), ", "));
}

int run_help(const Arguments& arguments) {
    const std::string format = arguments.text("format", "text");
    if (!arguments.operands.empty()) {
        if (format != "text") throw InputError(fmt::format("--format {} covers every command; name none", format));
        write_standard_output(command_help(find_command(arguments.operands[0])));
        return exit_success;
    }
    const std::map<std::string, std::string (*)()> writers{{"text", program_help},
                                                           {"man", man_page},
                                                           {"bash", bash_completion},
                                                           {"zsh", zsh_completion},
                                                           {"fish", fish_completion}};
    write_standard_output(writers.at(format)());
    return exit_success;
}

}  // namespace

std::vector<HelpTopic> help_topics() {
    return {{"SPECS AND ASSIGNMENTS", std::string(spec_sentence) + assignment_sentence()},
            {"EXIT STATUS",
             "The exit status is 0 where all is solved or the class is graded, 1 where something is not solved or a "
             "score is below "
             "--min-score, and 2 where it could not be judged. The judge command has its protocol's codes instead."}};
}

std::string option_help(const Option& option) {
    if (option.choices.empty()) return option.help;
    return fmt::format("{} ({})", option.help, join(option.choices, ", "));
}

std::string program_help() {
    std::string text = fmt::format("hanoi-grader: {}\n\n", program_purpose);
    text += "Usage: hanoi-grader COMMAND [OPTION...] ARGUMENT...\n       hanoi-grader --version\n\nCommands:\n";
    std::string examples;
    for (const Command& command : all_commands()) {
        text += help_row(command.name, command.summary, 10);
        if (!command.examples.empty()) examples += example_lines(command.examples.front());
    }
    text += "\nExamples:\n" + examples;
    for (const HelpTopic& topic : help_topics()) text += help_paragraphs(topic.text);
    return text + "\n`hanoi-grader COMMAND --help` shows a command's options.\n";
}

std::string command_help(const Command& command) {
    std::string text = fmt::format("Usage: hanoi-grader {} {} [OPTION...]\n", command.name, command.operands);
    text += help_paragraphs(command.summary + '\n' + command.details);
    if (command.operands.find("SPEC") != std::string::npos) {
        text += help_paragraphs(spec_sentence);
    } else if (command.operands.find("ASSIGNMENT") != std::string::npos) {
        text += help_paragraphs(assignment_sentence());
    }
    constexpr std::size_t option_column = 25;
    text += "\nOptions:\n";
    for (const Option& option : command.options) {
        const std::string label = option.value.empty() ? option.flag() : option.flag() + ' ' + option.value;
        text += help_row(label, option_help(option), option_column);
    }
    text += help_row("-h, --help", "show this help", option_column) + "\nExamples:\n";
    for (const std::string& example : command.examples) text += example_lines(example);
    return text;
}

Command help_command() {
    return {.name = "help",
            .operands = "[COMMAND]",
            .most_operands = 1,
            .summary = "Show a command's help, or print the man page or a shell's completions.",
            .options = {{"format", "FORMAT", "what to print", {"text", "man", "bash", "zsh", "fish"}}},
            .examples = {"help grade", "help --format man | man -l -",
                         "help --format fish > ~/.config/fish/completions/hanoi-grader.fish"},
            .run = run_help};
}

}  // namespace hanoi
