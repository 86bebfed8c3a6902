#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "grader/runner/file_view.hpp"

namespace hanoi {

// `none` still has the limits, seccomp where the kernel has it, and another user where the grader is root.
enum class SandboxKind { bubblewrap, landlock, none };
constexpr std::array<std::string_view, 3> sandbox_names{"bubblewrap", "landlock", "none"};

struct SandboxOptions {
    std::optional<SandboxKind> kind;  // without one, the first that works, and never `none`
    Paths secrets;                    // what no program may read, even if it lies among the system's files
};

}  // namespace hanoi
