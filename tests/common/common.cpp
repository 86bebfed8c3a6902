#include "tests/common/common.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>

#include "grader/support/text.hpp"

namespace hanoi::testing {
namespace {

std::string shell_word(const std::filesystem::path& path) {
    return "'" + replace_all(path.string(), "'", "'\\''") + "'";
}

void append_classic(std::vector<LoggedMove>& moves, int n, Rod from, Rod to) {
    if (n == 0) return;
    const auto spare = static_cast<Rod>(3 - from - to);
    append_classic(moves, n - 1, from, spare);
    moves.push_back({from, to, static_cast<DiskSize>(n)});
    append_classic(moves, n - 1, spare, to);
}

}  // namespace

Puzzle built_in_puzzle(const std::string& name, int n) {
    return make_puzzle(load_spec(name), n);
}

Puzzle puzzle_from_yaml(const std::string& yaml, int n) {
    return make_puzzle(parse_spec(yaml, "test.yaml"), n);
}

std::vector<LoggedMove> moves_from(const std::string& pairs) {
    std::vector<LoggedMove> moves;
    for (const std::string_view pair : split(pairs, ' ')) {
        if (!pair.empty()) moves.push_back({static_cast<Rod>(pair[0] - 'A'), static_cast<Rod>(pair[1] - 'A')});
    }
    return moves;
}

std::vector<LoggedMove> classic_moves(int n, Rod from, Rod to) {
    std::vector<LoggedMove> moves;
    append_classic(moves, n, from, to);
    return moves;
}

std::string log_of(const std::vector<LoggedMove>& moves) {
    std::string log;
    for (const LoggedMove move : moves) {
        log += {static_cast<char>('A' + move.from), ' ', '-', '>', ' ', static_cast<char>('A' + move.to), '\n'};
    }
    return log;
}

std::vector<std::string> worded_notes(const std::vector<Note>& notes, Voice voice) {
    std::vector<std::string> texts;
    texts.reserve(notes.size());
    for (const Note& note : notes) texts.push_back(worded(note, voice));
    return texts;
}

std::string contents_of(const std::filesystem::path& path) {
    return read_file(path, {"test file", 1U << 30U, "bytes"});
}

std::filesystem::path source_folder() {
    return HANOI_SOURCE_FOLDER;
}

std::filesystem::path program_path() {
    return HANOI_PROGRAM;
}

Outcome Workspace::shell(const std::string& command, const std::string& input) const {
    const std::filesystem::path& top = folder_.path();
    std::filesystem::create_directories(path());
    write_file(top / "input", input);
    write_file(top / "command", command);
    const std::string line =
        fmt::format("cd {} && PATH={}:$PATH SOURCE={} bash ../command <../input >../output 2>../errors",
                    shell_word(path()), shell_word(program_path().parent_path()), shell_word(source_folder()));
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor): tests are shell lines
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents_of(top / "output"), contents_of(top / "errors")};
}

}  // namespace hanoi::testing
