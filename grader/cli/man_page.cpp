#include <fmt/format.h>

#include "grader/cli/help.hpp"
#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// Left alone, roff would set hyphens, quotes and tildes as characters that no shell takes.
std::string roff_words(std::string_view text) {
    std::string words = replace_all(text, "\\", "\\e");
    for (const auto& [plain, written] :
         {std::pair{"-", "\\-"}, {"'", "\\(aq"}, {"`", "\\(ga"}, {"~", "\\(ti"}, {"^", "\\(ha"}}) {
        words = replace_all(words, plain, written);
    }
    return words.starts_with('.') ? "\\&" + words : words;
}

std::string roff_paragraphs(std::string_view details) {
    std::string roff;
    bool in_table = false;
    for (const std::string_view line : split(details, '\n')) {
        if (line.empty()) continue;
        const bool verbatim = line.starts_with(' ');
        roff += verbatim && in_table ? ".br\n" : ".PP\n";
        roff += roff_words(line) + '\n';
        in_table = verbatim;
    }
    return roff;
}

std::string roff_command(const Command& command) {
    std::string roff = fmt::format(".SS {} {}\n", command.name, roff_words(command.operands));
    roff += roff_words(command.summary) + '\n' + roff_paragraphs(command.details);
    for (const Option& option : command.options) {
        roff += fmt::format(".TP\n\\fB{}\\fR", roff_words(option.flag()));
        if (!option.value.empty()) roff += fmt::format(" \\fI{}\\fR", roff_words(option.value));
        roff += '\n' + roff_words(option_help(option)) + '\n';
    }
    roff += ".TP\nExamples:\n";
    for (const std::string& example : command.examples) roff += roff_words("hanoi-grader " + example) + "\n.br\n";
    return roff;
}

}  // namespace

std::string man_page() {
    std::string roff = fmt::format(".TH HANOI\\-GRADER 1 \"\" \"hanoi\\-grader {}\" \"User Commands\"\n.nh\n.ad l\n",
                                   grader_version());
    roff += fmt::format(".SH NAME\nhanoi\\-grader \\- {}\n.SH SYNOPSIS\n", program_purpose);
    std::string commands;
    for (const Command& command : all_commands()) {
        roff += fmt::format(".B hanoi\\-grader {}\n{} [OPTION...]\n.br\n", command.name, roff_words(command.operands));
        commands += roff_command(command);
    }
    roff += ".B hanoi\\-grader \\-\\-version\n.SH COMMANDS\n" + commands;
    for (const HelpTopic& topic : help_topics()) {
        roff += fmt::format(".SH {}\n{}", topic.title, roff_paragraphs(topic.text));
    }
    return roff + ".SH SEE ALSO\nThe manual is installed under\n.IR share/doc/hanoi\\-grader .\n";
}

}  // namespace hanoi
