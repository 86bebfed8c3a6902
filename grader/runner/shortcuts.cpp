#include "grader/runner/shortcuts.hpp"

#include <algorithm>

#include "grader/support/text.hpp"
#include "grader/system/files.hpp"

namespace hanoi {
namespace {

std::unique_ptr<RunFolder> make_shortcut(const Shortcut& shortcut, Toolchain toolchain, const Sandbox& sandbox,
                                         const Language& language) {
    const Language maker{.flags = language.flags, .build = shortcut.make, .environment = language.environment};
    const StudentSources sources{.texts = {{shortcut.file, shortcut.text}}};
    toolchain.makes_shortcut = true;
    const Program made(sandbox, std::move(toolchain), sources, {&maker, shortcut.file}, {});
    auto folder = std::make_unique<RunFolder>();
    write_file(folder->output() / shortcut.file, shortcut.text);
    std::error_code error;
    std::filesystem::rename(made.folder().output() / "program", folder->output() / shortcut.result, error);
    if (error || !made.build_end().clean()) return nullptr;
    folder->publish();
    return folder;
}

}  // namespace

Toolchain Shortcuts::added_to(const Toolchain& plain, const Sandbox& sandbox, const Language& language,
                              const std::string& student, const StudentSources& sources) {
    Toolchain faster = plain;
    for (const Shortcut& shortcut : language.shortcuts) {
        const auto mentions = [&](const auto& file) { return file.second.find(shortcut.mention) != std::string::npos; };
        if (std::ranges::none_of(sources.texts, mentions)) continue;
        std::unique_lock all(lock_);
        Made& made = made_[&shortcut];
        all.unlock();
        const std::scoped_lock one(made.lock);
        if (made.students.insert(student).second && made.students.size() == shortcut.students)
            made.folder = make_shortcut(shortcut, plain, sandbox, language);
        if (!made.folder) continue;
        faster.readable.push_back(made.folder->output());
        faster.flags.push_back(replace_all(shortcut.flag, "{output}", made.folder->output().string()));
    }
    return faster;
}

}  // namespace hanoi
