#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "grader/runner/program.hpp"

namespace hanoi {

// The shortcuts (see spec/languages.hpp) of one run. Safe to use from several threads.
class Shortcuts {
public:
    // `plain`, with each shortcut that serves these sources. One that cannot be made is left out.
    Toolchain added_to(const Toolchain& plain, const Sandbox& sandbox, const Language& language,
                       const std::string& student, const StudentSources& sources);

private:
    struct Made {
        std::mutex lock;
        // Builds are not counted: the few copies of one faulty program would not repay the making.
        std::set<std::string> students;
        std::unique_ptr<RunFolder> folder;
    };

    std::mutex lock_;
    std::map<const Shortcut*, Made> made_;
};

}  // namespace hanoi
