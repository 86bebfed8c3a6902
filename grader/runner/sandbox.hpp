#pragma once

#include <memory>

#include "grader/runner/process.hpp"
#include "grader/runner/run_folder.hpp"
#include "grader/runner/sandbox_options.hpp"

namespace hanoi {

struct ConfinedCommand {
    std::vector<std::string> words;  // the first is the program's absolute path
    std::vector<std::string> environment;
    Paths readable;  // beyond the system's paths and the run folder
    ProcessLimits limits;
    // A compiler may also write in the folder's output(), and all that it prints counts as errors.
    bool builds = false;
    std::string input;
};

class Sandbox {
public:
    // Tries the whole sequence on a real command, since a namespace may be granted and its mounts refused. Throws
    // InputError, with each kind's reason, where none works.
    explicit Sandbox(const SandboxOptions& options);

    std::string_view name() const { return sandbox_names[static_cast<std::size_t>(kind_)]; }
    // The command starts in the folder's work(). Safe to call from several threads, each with its own folder.
    std::unique_ptr<Process> start(const ConfinedCommand& command, const RunFolder& folder) const;
    // Why not even a command that does nothing can run now; empty where it can.
    std::string fault() const;

private:
    void confine(Launch& launch, const FileView& view) const;

    SandboxKind kind_ = SandboxKind::none;
    Paths system_;
    Paths hidden_;
    SystemCallFilter filter_;
};

}  // namespace hanoi
