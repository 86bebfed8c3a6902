#include "grader/runner/landlock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>

#include "grader/support/support.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace fs = std::filesystem;
namespace {

// The kernel's interface is written out, since the headers of older systems lack the later parts.
constexpr long create_ruleset_call = 444;
constexpr long add_rule_call = 445;
constexpr long restrict_self_call = 446;
constexpr long ask_for_version = 1;
constexpr long path_beneath_rule = 1;

struct RulesetAttributes {
    std::uint64_t files;
    std::uint64_t network;
    std::uint64_t scopes;
};

struct [[gnu::packed]] PathBeneath {
    std::uint64_t rights;
    std::int32_t parent;
};

constexpr std::uint64_t may_execute = 1U << 0U;
constexpr std::uint64_t may_write = 1U << 1U;
constexpr std::uint64_t may_read = 1U << 2U;
constexpr std::uint64_t may_list = 1U << 3U;
constexpr std::uint64_t may_make_devices = (1U << 6U) | (1U << 11U);
constexpr std::uint64_t may_truncate = 1U << 14U;
constexpr std::uint64_t rights_of_a_file = may_execute | may_write | may_read | may_truncate;

// Only rights that are listed as handled are denied, and the kernel refuses a list with one that it does not know.
RulesetAttributes handled_rights(long version) {
    const unsigned file_rights = version >= 3 ? 15 : version == 2 ? 14 : 13;
    return {
        .files = (1U << file_rights) - 1, .network = version >= 4 ? 0b11U : 0U, .scopes = version >= 6 ? 0b11U : 0U};
}

// Landlock can only allow, so a folder that holds something hidden is allowed entry by entry.
void allow_beneath(const Descriptor& ruleset, const fs::path& path, std::uint64_t rights, const Paths& hidden) {
    if (std::ranges::find(hidden, path) != hidden.end()) return;
    if (std::ranges::any_of(hidden, [&](const fs::path& secret) { return lies_within(secret, path); })) {
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(path, ignored)) {
            if (!entry.is_symlink(ignored)) allow_beneath(ruleset, entry.path(), rights, hidden);
        }
        return;
    }
    const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0) return;
    const PathBeneath rule{S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file, file.get()};
    if (syscall(add_rule_call, ruleset.get(), path_beneath_rule, &rule, 0) != 0) {
        throw system_failure("make a Landlock rule for", path.string());
    }
}

}  // namespace

Descriptor make_landlock_ruleset(const FileView& view) {
    const long version = syscall(create_ruleset_call, nullptr, 0L, ask_for_version);
    if (version < 1) throw system_failure("use", "Landlock, which needs Linux 5.13 and must be switched on");
    const RulesetAttributes handled = handled_rights(version);
    Descriptor ruleset(static_cast<int>(syscall(create_ruleset_call, &handled, sizeof handled, 0)));
    if (!ruleset) throw system_failure("make", "a Landlock ruleset");
    for (const fs::path& path : view.readable) {
        std::error_code error;
        const fs::path real = fs::canonical(path, error);
        if (!error) allow_beneath(ruleset, real, may_execute | may_read | may_list, view.hidden);
    }
    for (const fs::path& path : view.writable) allow_beneath(ruleset, path, handled.files & ~may_make_devices, {});
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"}) {
        allow_beneath(ruleset, device, may_read | may_write, {});
    }
    return ruleset;
}

bool enforce_landlock_ruleset(int ruleset) {
    return syscall(restrict_self_call, ruleset, 0) == 0;
}

}  // namespace hanoi
