// One student's program: copied into a scratch folder, built once, and run once for each case.
#pragma once

#include "grader/runner/build_plan.hpp"
#include "grader/runner/run_output.hpp"
#include "grader/runner/sandbox.hpp"
#include "grader/runner/toolchain.hpp"

namespace hanoi {

constexpr Limit build_time_limit{"build time", 60, "seconds"};
constexpr Limit build_memory_limit{"build memory", 2048ULL << 20U, "bytes"};

// The exit statuses by which a language's `call` command says that it could not make the call. A script that reaches
// out and fakes one only loses by it.
constexpr int missing_function_status = 3;
constexpr int syntax_error_status = 4;

struct RunRequest {
    std::string input;
    std::string call;  // for an entry that is for calls
};

class Program {
public:
    // Builds it. The arguments must outlive it. Throws InputError where the files cannot be put in place.
    Program(const Sandbox& sandbox, const Toolchain& toolchain, const StudentSources& sources, EntryPoint entry,
            const RunLimits& limits);

    const EntryPoint& entry() const { return entry_; }
    // Clean where there was nothing to build.
    const ProcessEnd& build_end() const { return build_end_; }

    // In an empty folder, so that no run learns anything from an earlier one. One run at a time.
    RunOutput run(const RunRequest& request) const;

    // The first lines of the compiler's or the program's errors, with the student's names for the files, and without
    // what differs from run to run.
    std::string message_from(const ProcessEnd& end) const;

private:
    void place_files() const;
    void place_data_files() const;
    ConfinedCommand command_from(const std::vector<std::string>& pattern, const std::vector<std::string>& files,
                                 const std::string& call) const;

    const Sandbox& sandbox_;
    const Toolchain& toolchain_;
    const StudentSources& sources_;
    EntryPoint entry_;
    RunLimits limits_;
    BuildPlan plan_;
    RunFolder folder_;
    ProcessEnd build_end_;
};

}  // namespace hanoi
