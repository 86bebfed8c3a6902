#include <fmt/format.h>

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "grader/cli/command.hpp"
#include "grader/support/support.hpp"
#include "grader/support/text.hpp"

namespace hanoi {
namespace {

namespace po = boost::program_options;

std::string flag_of(const std::string& name) {
    return Option{name}.flag();
}

std::vector<po::option> split_into_options(const Command& command, const std::vector<std::string>& words) {
    po::options_description known;
    for (const Option& option : command.options) {
        const std::string name = option.name.size() == 1 ? "," + option.name : option.name;
        known.add_options()(name.c_str(), new po::untyped_value(/*zero_tokens=*/option.value.empty()), "");
    }
    // Guessing would let an abbreviation that works today break when an option is added.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(words).options(known).style(style).run().options;
    } catch (const po::unknown_option& error) {
        const std::string wrong = error.get_option_name().substr(0, error.get_option_name().find('='));
        std::vector<std::string> flags;
        flags.reserve(command.options.size());
        for (const Option& option : command.options) flags.push_back(option.flag());
        throw InputError(
            fmt::format("{} has no option {}{}", command.name, in_quotes(wrong), suggestion(wrong, flags)));
    } catch (const po::error& error) {
        throw InputError(error.what());
    }
}

void check_value(const Command& command, const Option& option, const std::string& value) {
    // Boost takes the next word as the value, even where it is an option.
    if (!option.value.empty() &&
        (value.empty() || std::ranges::find(command.options, value, &Option::flag) != command.options.end())) {
        throw InputError(fmt::format("{} needs a value: {} {}", option.flag(), option.flag(), option.value));
    }
    if (!option.choices.empty() && std::ranges::find(option.choices, value) == option.choices.end()) {
        throw InputError(
            fmt::format("{} cannot be {}{}", option.flag(), in_quotes(value), suggestion(value, option.choices)));
    }
}

}  // namespace

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    Arguments arguments;
    for (const po::option& found : split_into_options(command, words)) {
        const std::string value = found.value.empty() ? "" : found.value.front();
        if (found.position_key >= 0) {
            arguments.operands.push_back(value);
            continue;
        }
        const std::string name = found.string_key.substr(found.string_key.starts_with('-') ? 1 : 0);
        const Option& option = *std::ranges::find(command.options, name, &Option::name);
        check_value(command, option, value);
        if (option.repeats) arguments.repeated_values.emplace(name, value);
        if (!arguments.values.emplace(name, value).second && !option.repeats)
            throw InputError(option.flag() + " is given twice");
    }
    const std::string usage = fmt::format("usage: hanoi-grader {} {}", command.name, command.operands);
    if (arguments.operands.size() < command.least_operands) throw InputError("an argument is missing; " + usage);
    if (arguments.operands.size() > command.most_operands) {
        throw InputError(fmt::format("{} is one argument too many; {}",
                                     in_quotes(arguments.operands[command.most_operands]), usage));
    }
    return arguments;
}

std::string Arguments::text(const std::string& name, const std::string& otherwise) const {
    return has(name) ? values.at(name) : otherwise;
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t least, std::int64_t most) const {
    if (!has(name)) return std::nullopt;
    const auto value = parse_integer(text(name));
    if (!value || *value < least || *value > most) {
        throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", flag_of(name), least, most,
                                     in_quotes(text(name))));
    }
    return value;
}

std::optional<double> Arguments::number(const std::string& name, double least, double most) const {
    if (!has(name)) return std::nullopt;
    const auto value = parse_decimal(text(name));
    if (!value || *value < least || *value > most) {
        throw InputError(fmt::format("{} must be a number from {} to {}, not {}", flag_of(name), decimal_text(least),
                                     decimal_text(most), in_quotes(text(name))));
    }
    return value;
}

std::vector<std::string> Arguments::every(const std::string& name) const {
    std::vector<std::string> found;
    for (const auto& [option, value] : repeated_values) {
        if (option == name) found.push_back(value);
    }
    return found;
}

std::vector<std::string> Arguments::list(const std::string& name) const {
    std::vector<std::string> items;
    if (!has(name)) return items;
    for (const std::string_view item : split(values.at(name), ',')) {
        if (trim(item).empty())
            throw InputError(fmt::format("{} has an empty item in {}", flag_of(name), in_quotes(text(name))));
        items.emplace_back(trim(item));
    }
    return items;
}

}  // namespace hanoi
