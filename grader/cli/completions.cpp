#include <fmt/format.h>

#include "grader/cli/help.hpp"
#include "grader/spec/catalogue.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

// What a shell offers in one place: any of the words, and perhaps a file.
struct Offer {
    std::string words;  // separated by spaces; none needs quoting
    bool files = false;
};

std::string command_words() {
    std::vector<std::string> names;
    for (const Command& command : all_commands()) names.push_back(command.name);
    return join(names, " ");
}

Offer value_offer(const Option& option) {
    const auto names = [&](std::string_view word) { return option.value.find(word) != std::string::npos; };
    return {join(option.choices, " "), names("FILE") || names("DIR") || names("PATH") || names(".csv")};
}

// For the operands that open the usage line. Any later one is a file.
std::vector<Offer> operand_offers(const Command& command) {
    std::vector<Offer> offers;
    for (const std::string_view operand : split(command.operands, ' ')) {
        if (offers.empty() && !command.first_operand_choices.empty()) {
            offers.push_back({join(command.first_operand_choices, " ")});
        } else if (operand == "SPEC" || operand == "[SPEC]") {
            offers.push_back({join(built_in_names(DocumentKind::spec), " "), true});
        } else if (operand == "ASSIGNMENT") {
            offers.push_back({join(built_in_names(DocumentKind::assignment), " "), true});
        } else if (operand == "[COMMAND]") {
            offers.push_back({command_words()});
        } else {
            break;
        }
    }
    return offers;
}

std::string bash_offer(const Offer& offer) {
    return fmt::format("choices='{}' files={}", offer.words, offer.files ? "yes" : "");
}

std::string bash_command(const Command& command) {
    std::string flags = "--help";
    std::string valued;
    std::string places;
    for (const Option& option : command.options) {
        flags += ' ' + option.flag();
        if (option.value.empty()) continue;
        valued += ' ' + option.flag();
        places += fmt::format("        {}) {} ;;\n", option.flag(), bash_offer(value_offer(option)));
    }
    std::size_t number = 0;
    for (const Offer& offer : operand_offers(command)) {
        places += fmt::format("        {}) {} ;;\n", ++number, bash_offer(offer));
    }
    return fmt::format(
        "    {})\n        case $(_hanoi_grader_place '{} ') in\n        flag) {} ;;\n{}        esac\n        ;;\n",
        command.name, valued, bash_offer({flags}), places);
}

std::string zsh_quoted(std::string_view text) {
    return '\'' + replace_all(text, "'", "'\\''") + '\'';
}

std::string zsh_offer(const Offer& offer) {
    if (offer.words.empty()) return offer.files ? "_files" : " ";
    return offer.files ? "{compadd -- " + offer.words + "; _files}" : "(" + offer.words + ")";
}

std::string zsh_command(const Command& command) {
    std::vector<std::string> specifications{"'--help[show this help]'"};
    for (const Option& option : command.options) {
        std::string help = option.help;
        for (const char* special : {"\\", "[", "]", ":"})
            help = replace_all(help, special, std::string("\\") + special);
        const std::string value =
            fmt::format(":{}:{}", replace_all(option.value, ":", "\\:"), zsh_offer(value_offer(option)));
        specifications.push_back(
            zsh_quoted(fmt::format("{}[{}]{}", option.flag(), help, option.value.empty() ? "" : value)));
    }
    for (const Offer& offer : operand_offers(command))
        specifications.push_back(zsh_quoted(":name:" + zsh_offer(offer)));
    specifications.emplace_back("'*:file:_files'");
    return fmt::format("{})\n    _arguments \\\n        {}\n    ;;\n", command.name,
                       join(specifications, " \\\n        "));
}

std::string fish_quoted(std::string_view text) {
    return '\'' + replace_all(replace_all(text, "\\", "\\\\"), "'", "\\'") + '\'';
}

std::string fish_offer(const Offer& offer) {
    return (offer.files ? " -F" : " -f") + (offer.words.empty() ? "" : " -a " + fish_quoted(offer.words));
}

std::string fish_command(const Command& command) {
    std::string lines = fmt::format("\ncomplete -c hanoi-grader -n __fish_use_subcommand -f -a {} -d {}\n",
                                    command.name, fish_quoted(command.summary));
    const auto rule = [&](const std::string& condition, const std::string& rest) {
        lines += fmt::format("complete -c hanoi-grader -n '__hanoi_grader_in {}{}'{}\n", command.name, condition, rest);
    };
    std::size_t number = 0;
    for (const Offer& offer : operand_offers(command)) rule(fmt::format(" {}", ++number), fish_offer(offer));
    for (const Option& option : command.options) {
        const std::string value = option.value.empty() ? "" : " -r" + fish_offer(value_offer(option));
        rule("", fmt::format(" -{} {}{} -d {}", option.name.size() == 1 ? 's' : 'l', option.name, value,
                             fish_quoted(option.help)));
    }
    return lines;
}

}  // namespace

std::string bash_completion() {
    std::string script = R"(# bash completion for hanoi-grader

# Prints what is being typed: "flag", the option whose value it is, or the operand's number. $1 lists the options that
# take a value.
_hanoi_grader_place() {
    local word option='' number=1
    for word in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
        if [[ -n $option ]]; then
            [[ $word == = ]] || option=''
        elif [[ $1 == *" $word "* ]]; then
            option=$word
        elif [[ $word != -?* ]]; then
            number=$((number + 1))
        fi
    done
    [[ -z $option && ${COMP_WORDS[COMP_CWORD]} == -* ]] && option=flag
    printf '%s\n' "${option:-$number}"
}

_hanoi_grader() {
    local current=${COMP_WORDS[COMP_CWORD]#=} choices='' files=yes command=''
    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
    case $command in
)";
    script += fmt::format("    '') {} ;;\n", bash_offer({command_words() + " --help --version"}));
    for (const Command& command : all_commands()) script += bash_command(command);
    return script + R"(    esac
    mapfile -t COMPREPLY < <(
        compgen -W "$choices" -- "$current"
        [[ -z $files ]] || compgen -f -- "$current"
    )
    [[ -z $files ]] || compopt -o filenames 2>/dev/null
    return 0
}

complete -F _hanoi_grader hanoi-grader
)";
}

std::string zsh_completion() {
    std::string names;
    std::string cases;
    for (const Command& command : all_commands()) {
        names += "        " + zsh_quoted(command.name + ':' + command.summary) + '\n';
        cases += zsh_command(command);
    }
    return "#compdef hanoi-grader\n\nif ((CURRENT == 2)); then\n    local -a subcommands=(\n" + names +
           "    )\n    _describe command subcommands\n    compadd -- --help --version\n    return\nfi\n"
           "shift words\n((CURRENT--))\ncase $words[1] in\n" +
           cases + "esac\n";
}

std::string fish_completion() {
    std::string script = R"(# fish completion for hanoi-grader

# Whether this is the command being typed and, with a number, whether that operand comes next.
function __hanoi_grader_in --argument-names name operand
    set --local words (commandline --tokenize --cut-at-cursor --current-process)
    test "$words[2]" = $name; or return 1
    test -z "$operand"; or test (count $words) -eq (math $operand + 1)
end

complete -c hanoi-grader -s h -l help -d 'show the help'
complete -c hanoi-grader -n __fish_use_subcommand -l version -d 'show the version'
)";
    for (const Command& command : all_commands()) script += fish_command(command);
    return script;
}

}  // namespace hanoi
