// What tests in several folders share.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grader/spec/spec.hpp"
#include "grader/support/note.hpp"
#include "grader/system/files.hpp"
#include "grader/system/threads.hpp"

namespace hanoi::testing {

Puzzle built_in_puzzle(const std::string& name, int n);
Puzzle puzzle_from_yaml(const std::string& yaml, int n);

// "AC AB" for A to C, then A to B.
std::vector<LoggedMove> moves_from(const std::string& pairs);
// The textbook solution on three rods, with each move's disk.
std::vector<LoggedMove> classic_moves(int n, Rod from = 0, Rod to = 2);
// As "A -> C" lines.
std::string log_of(const std::vector<LoggedMove>& moves);

std::vector<std::string> worded_notes(const std::vector<Note>& notes, Voice voice = Voice::command_line);

std::string contents_of(const std::filesystem::path& path);
std::filesystem::path source_folder();
std::filesystem::path program_path();

// The message of the InputError that `action` throws; empty if it throws none.
template <typename Action>
std::string error_from(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;
};

// A scratch folder in which a test writes files and runs the real program.
class Workspace {
public:
    std::filesystem::path path(const std::string& name = "") const { return folder_.path() / "work" / name; }
    void write(const std::string& name, const std::string& content) const { write_file(path(name), content); }
    std::string read(const std::string& name) const { return contents_of(path(name)); }

    // A shell command, with hanoi-grader on its PATH and $SOURCE naming the top of the project.
    Outcome shell(const std::string& command, const std::string& input = "") const;
    Outcome run(const std::string& arguments, const std::string& input = "") const {
        return shell("hanoi-grader " + arguments, input);
    }

private:
    ScratchFolder folder_;
};

}  // namespace hanoi::testing
