#include "grader/runner/runner.hpp"

#include <fmt/format.h>

#include "grader/support/text.hpp"

namespace hanoi {
namespace {

std::string toolchain_advice(const Language& language, const Toolchain& toolchain) {
    for (const auto& [name, path] : toolchain.programs) {
        if (lies_within(path, "/usr/bin") || lies_within(path, "/bin")) continue;
        return fmt::format(
            ". {} is {}, outside the system's folders: install the system's own{}, or see that every user "
            "may read it and list what it needs under the language's \"reads\"",
            name, path.string(), language.install.empty() ? "" : " (apt install " + language.install + ")");
    }
    return "";
}

std::string probe_failure(const Program& program, const ProcessEnd& end) {
    if (end.excess == Excess::memory) return "it needs more than the assignment's \"memory_mb\"";
    std::string message = replace_all(program.message_from(end), "\n", " / ");
    if (!message.empty()) return message;
    return end.signal != 0 ? fmt::format("signal {}", end.signal) : fmt::format("exit status {}", end.status);
}

}  // namespace

void Runner::prepare_for(const EntryPoint& entry) {
    const std::pair key{entry.language, entry.for_calls};
    if (toolchains_.contains(key)) return;
    const Toolchain& toolchain = toolchains_[key] = find_toolchain(*entry.language, entry.for_calls);
    if (!entry.language->probe.empty()) try_toolchain(entry, toolchain);
}

void Runner::try_toolchain(const EntryPoint& like, const Toolchain& toolchain) const {
    const Language& language = *like.language;
    const EntryPoint entry{&language, "Probe" + language.extensions.front(), "Probe", like.for_calls};
    const StudentSources sources{.texts = {{entry.file, language.probe}}};
    // With time to spare: a tight limit must not refuse the whole class on a busy day.
    const Program program(sandbox_, toolchain, sources, entry, {.memory_mb = limits_.memory_mb});
    const bool built = program.build_end().clean();
    const ProcessEnd end = built ? program.run({.call = "probe()"}).finish() : program.build_end();
    throw_if_interrupted();
    if (end.clean()) return;
    throw InputError(fmt::format("even a program that does nothing cannot be {} here (sandbox: {}): {}{}",
                                 built ? "run" : "built", sandbox_.name(), probe_failure(program, end),
                                 toolchain_advice(language, toolchain)));
}

void Runner::confirm_working() const {
    if (const std::string fault = sandbox_.fault(); !fault.empty())
        throw InputError("programs can no longer be run here: " + fault);
}

std::unique_ptr<BuiltProgram> Runner::build(const StudentSources& sources, const EntryPoint& entry) const {
    return std::make_unique<Program>(sandbox_, toolchains_.at({entry.language, entry.for_calls}), sources, entry,
                                     limits_);
}

}  // namespace hanoi
