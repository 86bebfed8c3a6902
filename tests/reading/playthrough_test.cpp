// Each file in playthroughs/ holds small logs, with every line's role beside it:
//
//   == What the log shows; SPEC N[,N...] [given_n] [strict]
//   role | the line
//   => the notes on each run
//
// The test reads each log and must arrive at the same file. With HANOI_RECORD=1 it writes the files instead.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>
#include <set>

#include "grader/reading/roles/roles.hpp"
#include "grader/support/text.hpp"
#include "tests/reading/reading_helpers.hpp"

namespace hanoi::testing {
namespace {

struct Playthrough {
    std::string title;
    std::vector<std::string> lines;
};

std::vector<Playthrough> playthroughs_in(std::string_view file) {
    std::vector<Playthrough> logs;
    for (const std::string_view line : split(file, '\n')) {
        const std::size_t bar = line.find('|');
        if (line.starts_with("== ")) {
            logs.push_back({std::string(line)});
        } else if (bar != std::string_view::npos && !line.starts_with("=> ")) {
            logs.back().lines.emplace_back(line.substr(std::min(bar + 2, line.size())));
        }
    }
    return logs;
}

// "AC", then the disk's size and colour where the move names them.
std::string move_label(const ReadRun& run, std::size_t index, const Puzzle& puzzle) {
    const LoggedMove move = run.moves[index];
    const std::string size = move.disk == LoggedMove::no_such_disk ? "?"
                             : move.named_size() == 0              ? ""
                                                                   : std::to_string(move.named_size());
    return ReadRun{.moves = {move}}.pairs() + size +
           (move.named_colour() == 0 ? "" : ":" + puzzle.colour_names[move.named_colour()]);
}

std::string outcome_of(const ReadRun& run) {
    std::string text = run.reading.unreadable ? "unreadable" : counted(run.moves.size(), "move");
    if (run.reading.unreadable && run.reading.doubt_reach != DoubtReach::whole_run)
        text += run.reading.doubt_reach == DoubtReach::cut_off ? " if solved" : " unless illegal";
    for (const Note& note : run.reading.notes) text += ", " + note.code + (note.needs_review ? " (review)" : "");
    if (run.reading.guess) text += ", review unless solved";
    if (run.reading.wrong_total) text += ", wrong total " + run.reading.wrong_total->to_string();
    return text;
}

std::string listing_of(const Playthrough& log) {
    const std::vector<std::string_view> words =
        split(std::string_view(log.title).substr(log.title.rfind("; ") + 2), ' ');
    std::vector<int> sizes;
    for (const std::string_view size : split(words[1], ','))
        sizes.push_back(static_cast<int>(parse_integer(size).value()));
    std::map<std::int64_t, std::vector<std::string>> roles;
    ReadOptions options{{.strict = words.back() == "strict"}, /*given_n=*/words.back() == "given_n"};
    options.on_left_out = [&](const LeftOutLine& line, std::string_view rule) {
        roles[static_cast<std::int64_t>(line.line)].emplace_back(rule);
    };
    const std::string text = join(log.lines, "\n") + "\n";
    const std::string spec(words[0]);
    MemorySource source(text);
    std::string outcomes;
    for (const ReadRun& run : read_runs_from(source, sizes, options, spec)) {
        for (std::size_t index = 0; index < run.moves.size(); ++index) {
            const std::string& origin = run.origins[index];
            roles[parse_integer(origin.substr(0, origin.find(':'))).value()].push_back(
                move_label(run, index, built_in_puzzle(spec, sizes[0])));
        }
        outcomes += "=> " + outcome_of(run) + "\n";
    }
    std::string listing = log.title + "\n";
    for (std::int64_t number = 0; const std::string& line : log.lines)
        listing += fmt::format("{:<16} |{}{}\n", join(roles[++number], " "), line.empty() ? "" : " ", line);
    return listing + outcomes;
}

std::filesystem::directory_iterator playthrough_files() {
    return std::filesystem::directory_iterator(source_folder() / "tests/reading/playthroughs");
}

TEST(Playthroughs, GiveEachLineTheRoleThatIsListed) {
    for (const auto& file : playthrough_files()) {
        const std::string committed = contents_of(file.path());
        std::vector<std::string> listings;
        for (const Playthrough& log : playthroughs_in(committed)) listings.push_back(listing_of(log));
        if (std::getenv("HANOI_RECORD") != nullptr) write_file(file.path(), join(listings, "\n"));
        EXPECT_EQ(contents_of(file.path()), join(listings, "\n")) << file.path();
    }
}

TEST(Playthroughs, AndTheManualCoverEveryRule) {
    std::set<std::string, std::less<>> listed;
    for (const auto& file : playthrough_files()) {
        const std::string text = contents_of(file.path());
        for (const std::string_view line : split(text, '\n')) {
            for (const std::string_view role : split(line.substr(0, line.find('|')), ' ')) listed.emplace(role);
        }
    }
    const std::string manual = contents_of(source_folder() / "docs/how-a-line-is-read.md");
    for (const std::string_view rule : rule_names()) {
        EXPECT_NE(manual.find(fmt::format("| `{}`", rule)), std::string::npos) << rule;
        // A move is listed by its rods, and a tag comes late only in a text of over a MiB.
        const bool unlisted =
            rule.starts_with("wording") || rule == "single_move" || rule == "late_tag" || rule == "like_pattern";
        EXPECT_TRUE(unlisted || listed.contains(rule)) << rule;
    }
}

}  // namespace
}  // namespace hanoi::testing
