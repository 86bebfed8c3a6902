#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hanoi {

// `judge` alone answers with its protocol's codes instead.
enum ExitStatus { exit_success = 0, exit_not_solved = 1, exit_could_not_judge = 2 };

struct Option {
    std::string name;   // "rods" is --rods; a single letter takes one dash
    std::string value;  // the value's name in the help; empty for a switch
    std::string help;
    std::vector<std::string> choices;  // where only these values are allowed
    bool repeats = false;

    std::string flag() const { return (name.size() == 1 ? "-" : "--") + name; }
};

// A parsed call. The accessors throw InputError for a value of the wrong kind.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::string> values;  // of an option that repeats, the first
    std::multimap<std::string, std::string> repeated_values;

    bool has(const std::string& name) const { return values.contains(name); }
    std::string text(const std::string& name, const std::string& otherwise = "") const;
    std::optional<std::int64_t> integer(const std::string& name, std::int64_t least, std::int64_t most) const;
    std::optional<double> number(const std::string& name, double least, double most) const;
    // Split at commas; empty where the option is absent.
    std::vector<std::string> list(const std::string& name) const;
    // The values of an option that repeats, in order.
    std::vector<std::string> every(const std::string& name) const;
};

struct Command {
    std::string name;
    std::string operands;  // as the usage line shows them
    std::size_t least_operands = 0;
    std::size_t most_operands = SIZE_MAX;
    std::string summary;
    std::vector<Option> options;
    std::vector<std::string> examples;  // each without the program's name
    std::function<int(const Arguments&)> run;
    // Takes over the words after the command's name, for a protocol that has its own syntax and exit codes.
    std::function<int(const std::vector<std::string>&)> run_unparsed;
    // More for the help: one paragraph a line. A line that begins with a space is shown as it is.
    std::string details;
    std::vector<std::string> first_operand_choices;  // for a shell to offer
};

Command check_command();
Command solve_command();
Command grade_command();
Command specs_command();
Command init_command();
Command judge_command();
Command help_command();
std::vector<Command> all_commands();
// Throws InputError, which suggests the nearest name.
Command find_command(const std::string& name);

// Throws InputError for an unknown, repeated or incomplete option, or the wrong number of operands.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace hanoi
