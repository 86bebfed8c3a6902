#include "grader/reading/reading.hpp"

#include <algorithm>
#include <array>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

struct OneLine final : MoveBlock {
    MoveOrigin place;
    MoveOrigin origin(std::size_t /*index*/) const override { return place; }
};

std::vector<Rod> rods_named(std::string line, const std::vector<std::string>& names) {
    std::ranges::replace_if(line, [](char letter) { return !is_ascii_letter(letter) && !is_digit(letter); }, ' ');
    std::vector<Rod> rods;
    for (const std::string_view word : split(line, ' ')) {
        const auto found = std::ranges::find(names, word);
        if (found != names.end()) rods.push_back(static_cast<Rod>(found - names.begin()));
    }
    return rods;
}

}  // namespace

std::vector<RunReading> read_log(ByteSource& source, const ReadOptions& options, std::span<MoveSink* const> sinks) {
    std::string text;
    std::array<char, 1U << 16U> buffer;
    while (const std::size_t count = source.read(buffer)) text.append(buffer.data(), count);
    const std::vector<std::string>& names = options.rods.empty() ? sinks[0]->puzzle().rod_names : options.rods;
    std::vector<RunReading> readings(sinks.size(), {.read_as = ReadAs{"{from} {to}", names}});
    std::size_t run = 0;
    OneLine block;
    for (const std::string_view line : split(text, '\n')) {
        block.place = {block.place.line + 1, std::string(line)};
        const std::vector<Rod> rods = rods_named(block.place.text, names);
        if (rods.size() == 2) {
            const LoggedMove move{rods[0], rods[1]};
            block.moves = {&move, 1};
            sinks[run]->take(block);
            ++readings[run].moves_read;
        } else if (readings[run].moves_read > 0 && run + 1 < sinks.size() && !trim(line).empty()) {
            ++run;
        }
    }
    return readings;
}

}  // namespace hanoi
